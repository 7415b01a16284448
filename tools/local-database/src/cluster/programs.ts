import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

const OLDEST_VERSION = 14;

/** Where packages install versions side by side, outside PATH: the parent and the name's start. */
const INSTALL_PLACES = [
  ['/usr/lib/postgresql', ''],
  ['/usr', 'pgsql-'],
  ['/opt/homebrew/opt', 'postgresql'],
  ['/usr/local/opt', 'postgresql'],
  ['/Applications/Postgres.app/Contents/Versions', ''],
] as const;

export interface PostgresPrograms {
  folder: string;
  version: number;
}

/**
 * The newest installed PostgreSQL server, or the given major version, since a cluster opens only
 * with the one that made it. POSTGRES_BIN names the only folder to look in.
 */
export function findPostgresPrograms(version?: number): PostgresPrograms | null {
  const found = candidateFolders()
    .flatMap(programsIn)
    .filter((programs) => programs.version >= OLDEST_VERSION)
    .filter((programs) => version === undefined || programs.version === version)
    .sort((a, b) => b.version - a.version);
  return found[0] ?? null;
}

/** The oldest that will do, since what a later one writes may not suit an earlier server. */
export function findClientProgram(
  name: string,
  oldestVersion: number,
): { path: string; version: number } | null {
  const found = candidateFolders()
    .map((folder) => join(folder, name))
    .filter((path) => existsSync(path))
    .map((path) => ({ path, version: versionOf(path) ?? 0 }))
    .filter(({ version }) => version >= oldestVersion)
    .sort((a, b) => a.version - b.version);
  return found[0] ?? null;
}

function versionOf(program: string): number | undefined {
  const { status, stdout } = spawnSync(program, ['--version']);
  const version = status === 0 && /\(PostgreSQL\) (\d+)/.exec(stdout.toString());
  return version ? Number(version[1]) : undefined;
}

function candidateFolders(): string[] {
  if (process.env.POSTGRES_BIN) return [process.env.POSTGRES_BIN];
  const installed = INSTALL_PLACES.filter(([parent]) => existsSync(parent)).flatMap(
    ([parent, prefix]) =>
      readdirSync(parent)
        .filter((name) => name.startsWith(prefix))
        .map((name) => join(parent, name, 'bin')),
  );
  return [...(process.env.PATH ?? '').split(delimiter), ...installed];
}

function programsIn(candidate: string): PostgresPrograms[] {
  if (!existsSync(join(candidate, 'initdb'))) return [];
  const folder = dirname(realpathSync(join(candidate, 'initdb')));
  const version = versionOf(join(folder, 'postgres'));
  return version ? [{ folder, version }] : [];
}
