import { PACKAGE, WORKSPACE } from '@belle-heure/stack';
import { match, rejects } from 'node:assert/strict';
import { cp, mkdir, mkdtemp, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, relative } from 'node:path';
import { assemblePackage } from '../packaging/assemble-package';
import { Terminal } from './terminal';

interface Manifest {
  bin: { belleheure: string };
  files: string[];
  dependencies: object;
}

/** Lays the package out beside the checkout's run-time packages alone. Resolves to its command. */
async function layOut(folder: string): Promise<string[]> {
  const manifest = JSON.parse(await readFile(join(WORKSPACE, 'package.json'), 'utf8')) as Manifest;
  const root = join(folder, 'node_modules/belle-heure');
  for (const path of ['package.json', ...manifest.files]) {
    if (path === relative(WORKSPACE, PACKAGE)) await assemblePackage(join(root, path));
    else await cp(join(WORKSPACE, path), join(root, path), { recursive: true });
  }
  for (const name of Object.keys(manifest.dependencies)) {
    const link = join(folder, 'node_modules', name);
    await mkdir(dirname(link), { recursive: true });
    await symlink(join(WORKSPACE, 'node_modules', name), link);
  }
  return ['node', join(root, manifest.bin.belleheure)];
}

/** Shows that the package's command and services run with no source and no development package. */
export async function tryOffline(signal: AbortSignal): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'belle-heure-package-'));
  try {
    const terminal = new Terminal(folder, signal);
    const belleheure = await layOut(folder);
    await rejects(terminal.run([...belleheure, 'start', '--watch']), /needs the sources/);
    match(await terminal.run([...belleheure, 'migrate']), /The database is up to date/);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
