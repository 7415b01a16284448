import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { runtimeModule } from './runtime-module.mjs';
import { sharedRouterCheck } from './shared-router-check.mjs';

export const MANIFEST = 'mf-manifest.json';

/** What the shell provides and no remote bundles: each request, and the module that answers it. */
const SHARED = {
  react: 'react',
  'react/jsx-runtime': 'react/jsx-runtime',
  'react-dom': 'react-dom',
  'react-dom/client': 'react-dom/client',
  'react-router-dom': runtimeModule('shared-router'),
};

/** The runtime is reached both by `import` and by `require`, and would be bundled once for each. */
export const federationAliases = Object.fromEntries(
  ['runtime', 'runtime-core', 'sdk', 'error-codes']
    .map((name) => `@module-federation/${name}`)
    .map((name) => [`${name}$`, fileURLToPath(import.meta.resolve(name))]),
);

const require = createRequire(import.meta.url);

/** @param {boolean} provided */
function sharedLibraries(provided) {
  return Object.fromEntries(
    Object.entries(SHARED).map(([request, module]) => {
      /** @type {{ version: string }} */
      const { version } = require(`${request.split('/')[0]}/package.json`);
      const source = provided
        ? { import: module, version, eager: true }
        : { import: /** @type {const} */ (false) };
      return [
        request,
        { singleton: true, requiredVersion: `^${version.split('.')[0]}.0.0`, ...source },
      ];
    }),
  );
}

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
 * @param {import('./app.mjs').App} app
 * @returns {import('webpack').WebpackPluginInstance[]}
 */
export function federationPlugins({ name, kind, entry, parcels }) {
  const options = { name, dts: false, shared: sharedLibraries(kind === 'shell') };
  const optimization = { target: /** @type {const} */ ('web') };
  const federation =
    kind === 'shell'
      ? new ModuleFederationPlugin({
          ...options,
          manifest: false,
          // The default strategy would load every remote to compare versions of the libraries.
          shareStrategy: 'loaded-first',
          experiments: { provideExternalRuntime: true, optimization },
        })
      : new ModuleFederationPlugin({
          ...options,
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
          experiments: { externalRuntime: true, optimization },
        });
  return [federation, sharedRouterCheck];
}
