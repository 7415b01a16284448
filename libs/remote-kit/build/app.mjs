import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const WORKSPACE = fileURLToPath(new URL('../../..', import.meta.url));

/**
 * A project's `app.json`, with its paths made absolute.
 * @typedef {object} App
 * @property {string} name
 * @property {'shell' | 'remote'} kind
 * @property {number} contractVersion The version of the shell's contract that it is written for.
 * @property {string[]} routes
 * @property {import('@belle-heure/contracts').Role} [role] The only role that it is for.
 * @property {import('@belle-heure/contracts').MenuEntry[]} [menu]
 * @property {Record<string, string>} [redirects]
 * @property {string} entry
 * @property {string} [serverEntry]
 * @property {Record<string, string>} parcels The entry of each parcel, by name.
 */

/**
 * @param {string} project
 * @returns {Promise<App>}
 */
export async function readApp(project) {
  const folder = resolve(WORKSPACE, project);
  const app = JSON.parse(await readFile(join(folder, 'app.json'), 'utf8'));
  return {
    routes: [],
    ...app,
    entry: join(folder, app.entry),
    serverEntry: app.serverEntry && join(folder, app.serverEntry),
    parcels: Object.fromEntries(
      Object.entries(app.parcels ?? {}).map(([name, entry]) => [name, join(folder, entry)]),
    ),
  };
}
