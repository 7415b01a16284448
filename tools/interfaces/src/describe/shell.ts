import { ASSET_BASE_SETTING, releaseSchema, SHELL_CONTRACT_VERSION } from '@belle-heure/contracts';
import { objectOf, type Promises, type Schema } from '../schema';
import { contractTypes } from './contract-types';
import { jsonSchemaOf } from './json-schema';
import { loadSource } from './load-source';

/** Each member of an interface that is a table of names. */
function rowsOf(table: string, label: string): Record<string, Schema> {
  const rows = Object.entries(contractTypes(table)[table]?.properties ?? {});
  return Object.fromEntries(rows.map(([name, schema]) => [`${label} ${name}`, schema]));
}

function majorOf(request: string): number {
  const name = request.split('/', request.startsWith('@') ? 2 : 1).join('/');
  return parseInt(String(loadSource(`node_modules/${name}/package.json`).version));
}

/** What the shell provides and no remote bundles. A remote asks for a major version. */
function sharedLibraries(): Schema {
  // The shell's build defines it.
  Object.assign(globalThis, { SHARED_VERSIONS: {} });
  const source = loadSource('shell/browser/src/remotes/shared-libraries.ts');
  const provided = Object.keys((source.sharedLibraries as () => object)());
  const names = [...provided, '@module-federation/runtime-core'].sort();
  return objectOf(names.map((name) => [name, { const: majorOf(name) }, true]));
}

function routerExports(): Schema {
  const router = loadSource('libs/remote-kit/build/runtime/shared-router.mjs');
  const names = Object.keys(router).sort();
  return objectOf(names.map((name) => [name, {}]));
}

/** What a remote that is already released counts on. */
export function describeShell(): Promises {
  const { 'event session-changed': fromShell, ...fromRemotes } = rowsOf('ShellEvents', 'event');
  return {
    out: {
      SHELL_CONTRACT_VERSION: { const: SHELL_CONTRACT_VERSION },
      ASSET_BASE_SETTING: { const: ASSET_BASE_SETTING },
      ...contractTypes('ShellApi', 'ApiFailure', 'RemoteProps', 'ParcelProps', 'RenderRequest'),
      ...(fromShell && { 'event session-changed': fromShell }),
      'shared libraries': sharedLibraries(),
      'shared router': routerExports(),
    },
    in: {
      ...contractTypes('RemoteLifecycles', 'ParcelLifecycles', 'RenderResult'),
      'release.json': jsonSchemaOf(releaseSchema),
    },
    both: { ...fromRemotes, ...rowsOf('Parcels', 'parcel') },
  };
}
