import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import {
  chmod,
  mkdir,
  readdir,
  readFile,
  rename,
  rm,
  stat,
  utimes,
  writeFile,
} from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { MANIFEST, sharedVersions } from './federation.mjs';
import { addHashesToManifest, hashFiles } from './integrity.mjs';
import { PUBLIC_FOLDER, SERVER_BUNDLE } from './webpack-config.mjs';

/** @typedef {import('@belle-heure/contracts').Release} Release */

const COMPRESSIBLE = /\.(js|css|json|svg)$/;

/** Pages that are open during a build keep loading the chunks of their own version. */
const VERSIONS_KEPT = 3;

/**
 * @param {import('./app.mjs').App} app
 * @param {import('webpack').Compilation} browser
 * @returns {Omit<Release, 'version' | 'files'>}
 */
export function describeRelease(app, browser) {
  const { name, kind, contractVersion, routes, role, menu, redirects, serverEntry } = app;
  const groups = kind === 'shell' ? ['main', 'start'] : [name, 'app'];
  const initial = groups.flatMap((group) => browser.namedChunkGroups.get(group)?.getFiles() ?? []);
  const all = Object.keys(browser.assets);
  return {
    name,
    contractVersion,
    shared: sharedVersions,
    routes,
    role,
    menu,
    redirects,
    parcels: Object.keys(app.parcels),
    scripts: [...new Set(initial.filter((file) => file.endsWith('.js')))],
    styles: all.filter((file) => /^styles\..*\.css$/.test(file)),
    fonts: all.filter((file) => file.endsWith('.woff2')),
    manifest: kind === 'remote' ? MANIFEST : null,
    serverBundle: serverEntry ? SERVER_BUNDLE : null,
  };
}

/** @param {string} path */
async function precompress(path) {
  const content = await readFile(path);
  await writeFile(`${path}.br`, await promisify(brotliCompress)(content));
  await writeFile(`${path}.gz`, await promisify(gzip)(content, { level: 9 }));
}

/** @param {string} output */
async function pruneVersions(output) {
  const folders = (await readdir(output, { withFileTypes: true })).filter((e) => e.isDirectory());
  const dated = await Promise.all(
    folders.map(async ({ name }) => ({ name, time: (await stat(join(output, name))).mtimeMs })),
  );
  for (const { name } of dated.sort((a, b) => b.time - a.time).slice(VERSIONS_KEPT)) {
    await rm(join(output, name), { recursive: true, force: true });
  }
}

/**
 * Moves a finished build to `<output>/<version>`, then points `release.json` at it. Both steps are
 * renames, so a running server never sees a release with a file missing.
 * @param {Omit<Release, 'version' | 'files'>} description
 * @param {string} draft
 * @param {string} output
 * @returns {Promise<Release>}
 */
export async function publishRelease(description, draft, output) {
  const publicFolder = join(draft, PUBLIC_FOLDER);
  await rm(join(publicFolder, 'mf-stats.json'), { force: true });
  const { manifest, serverBundle } = description;
  if (manifest) await addHashesToManifest(publicFolder, manifest);
  const paths = (await readdir(publicFolder)).sort().map((file) => `${PUBLIC_FOLDER}/${file}`);
  const files = await hashFiles(draft, serverBundle ? [...paths, serverBundle] : paths);
  const hash = createHash('sha256').update(JSON.stringify([description, files]));
  const release = { ...description, version: hash.digest('hex').slice(0, 12), files };

  const folder = join(output, release.version);
  await mkdir(output, { recursive: true });
  if (!existsSync(folder)) {
    const compressible = paths.filter((path) => COMPRESSIBLE.test(path));
    await Promise.all(compressible.map((path) => precompress(join(draft, path))));
    await chmod(draft, 0o755);
    await rename(draft, folder);
  }
  await utimes(folder, new Date(), new Date());
  const pointer = join(output, `release.${process.pid}.tmp`);
  await writeFile(pointer, JSON.stringify(release, null, 2));
  await rename(pointer, join(output, 'release.json'));
  await pruneVersions(output);
  return release;
}
