import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { endOf } from '../processes/child';
import type { PostgresPrograms } from './programs';
import { giveToServer, runProgram } from './run-program';

/** Makes the cluster aside and renames it, so that an interruption never leaves half of one. */
export async function createCluster(
  programs: PostgresPrograms,
  folder: string,
  password: string,
  durable: boolean,
): Promise<void> {
  mkdirSync(join(folder, '..'), { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    writeFileSync(join(draft, 'password'), password, { mode: 0o600 });
    [draft, join(draft, 'password')].forEach(giveToServer);
    const args = (path: string): string[] => [
      `--pgdata=${path}/cluster`,
      `--pwfile=${path}/password`,
      '--username=postgres',
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      `--locale=${utf8Locale()}`,
      ...(durable ? [] : ['--no-sync']),
    ];
    const initdb = runProgram(join(programs.folder, 'initdb'), draft, args, 'pipe');
    initdb.stdout?.resume();
    const [end, errors] = await Promise.all([endOf(initdb), initdb.stderr && text(initdb.stderr)]);
    if (initdb.exitCode !== 0) throw new Error(`initdb failed: ${errors?.split('\n')[0] || end}`);
    renameSync(join(draft, 'cluster'), folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** Under the plain C locale, lower() and trigrams ignore accented letters. */
function utf8Locale(): string {
  const installed = String(spawnSync('locale', ['-a']).stdout).split('\n');
  const find = (pattern: RegExp): string | undefined => installed.find((it) => pattern.test(it));
  return find(/^C\.utf-?8$/i) ?? find(/^(en_US|fr_FR)\.utf-?8$/i) ?? 'C.UTF-8';
}
