import { createHash } from 'node:crypto';
import { existsSync, readdirSync, statSync, type Dirent } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { DIST, PACKAGE, WORKSPACE } from '../workspace';

const ROOT_INPUTS = ['package-lock.json', 'tsconfig.base.json', 'nx.json'];
const NOT_SOURCES = /^(\..*|node_modules|dist|e2e|.*\.spec\.tsx?)$/;

/** The size and date of files, by their path from the workspace. */
export type Snapshot = Map<string, string>;

/** Everything that a build might read. Nx works out what a change really affects. */
export function snapshotSources(): Snapshot {
  const roots = ROOT_INPUTS.map((name) => join(WORKSPACE, name));
  return snapshot([...roots, ...projectsIn(WORKSPACE, 2).flatMap(filesIn)]);
}

export function snapshotFolders(folders: string[]): Snapshot {
  return snapshot(folders.flatMap(filesIn));
}

export function snapshotBuilds(): Snapshot {
  return snapshot(filesIn(DIST).filter((file) => !file.startsWith(PACKAGE + sep)));
}

export function digestOf(...snapshots: Snapshot[]): string {
  const entries = JSON.stringify(snapshots.map((files) => [...files].sort()));
  return createHash('sha256').update(entries).digest('hex');
}

/** The files that were changed, added or removed. */
export function differences(before: Snapshot, after: Snapshot): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path) !== after.get(path));
}

function snapshot(files: string[]): Snapshot {
  return new Map(
    files.map((file) => {
      const stats = statSync(file, { throwIfNoEntry: false });
      return [relative(WORKSPACE, file), `${stats?.size}:${stats?.mtimeMs}`];
    }),
  );
}

function projectsIn(folder: string, depth: number): string[] {
  if (existsSync(join(folder, 'project.json'))) return [folder];
  if (depth === 0) return [];
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory())
    .flatMap((entry) => projectsIn(join(folder, entry.name), depth - 1));
}

function filesIn(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) =>
    entry.isDirectory() ? filesIn(join(folder, entry.name)) : [join(folder, entry.name)],
  );
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).filter((it) => !NOT_SOURCES.test(it.name));
  } catch {
    return []; // Not built yet, deleted meanwhile, or another user's.
  }
}
