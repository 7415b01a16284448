import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import webpack from 'webpack';
import { chunkIntegrity } from './integrity.mjs';
import { runtimeModule } from './runtime-module.mjs';
import { sharedRouterCheck } from './shared-router-check.mjs';

export const MANIFEST = 'mf-manifest.json';

/** What the shell provides, in its `shared-libraries.ts`, and no remote bundles. */
const SHARED = ['react', 'react/jsx-runtime', 'react-dom', 'react-dom/client', 'react-router-dom'];

/** The runtime is reached both by `import` and by `require`, and would be bundled once for each. */
export const federationAliases = Object.fromEntries(
  ['runtime', 'runtime-core', 'sdk', 'error-codes']
    .map((name) => `@module-federation/${name}`)
    .map((name) => [`${name}$`, fileURLToPath(import.meta.resolve(name))]),
);

const require = createRequire(import.meta.url);

/** @type {Record<string, string>} */
export const sharedVersions = Object.fromEntries(
  SHARED.map((request) => [request, require(`${request.split('/')[0]}/package.json`).version]),
);

const shared = Object.fromEntries(
  Object.entries(sharedVersions).map(([request, version]) => [
    request,
    {
      singleton: true,
      requiredVersion: `^${version.split('.')[0]}.0.0`,
      import: /** @type {const} */ (false),
    },
  ]),
);

/**
 * @param {string} name
 * @param {string} entry
 */
function exposed(name, entry) {
  return {
    name,
    import: [runtimeModule('browser-public-path'), runtimeModule('zod-without-eval'), entry],
  };
}

/**
 * The shell calls the runtime itself. The plugin would put that and every shared library in its
 * first script, to be run in one long task.
 */
function shellPlugins() {
  return [
    new webpack.NormalModuleReplacementPlugin(/^react-router-dom$/, runtimeModule('shared-router')),
    new webpack.DefinePlugin({
      SHARED_VERSIONS: JSON.stringify(sharedVersions),
      ENV_TARGET: JSON.stringify('web'),
      FEDERATION_OPTIMIZE_NO_SNAPSHOT_PLUGIN: false,
      FEDERATION_OPTIMIZE_NO_REMOTE: false,
      FEDERATION_OPTIMIZE_NO_SHARED: false,
    }),
  ];
}

/**
 * @param {import('./app.mjs').App} app
 * @returns {import('webpack').WebpackPluginInstance[]}
 */
export function federationPlugins({ name, kind, entry, parcels }) {
  if (kind === 'shell') return shellPlugins();
  const federation = new ModuleFederationPlugin({
    name,
    dts: false,
    shared,
    filename: 'remote-entry.[contenthash:10].js',
    library: { type: 'global', name },
    exposes: {
      './app': exposed('app', entry),
      ...Object.fromEntries(
        Object.entries(parcels).map(([parcel, file]) => [
          `./parcels/${parcel}`,
          exposed(parcel, file),
        ]),
      ),
    },
    shareStrategy: 'loaded-first',
    experiments: { externalRuntime: true, optimization: { target: 'web' } },
  });
  return [federation, sharedRouterCheck, chunkIntegrity];
}
