import { findClientProgram } from '@belle-heure/local-database';
import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { CONNECTIONS, type Workload } from './drive';
import type { Site } from './site';

/** As many as pgbench takes. */
const SCRIPTS = 128;
const OLDEST_PGBENCH = 14;

/** The search's statements in a stretch of PostgreSQL's log, with their parameters written in. */
export function searchStatements(log: string): string[] {
  const entries = log.split(/^(?=\S.*? LOG: )/m);
  return entries.flatMap((entry) => {
    const [, sql, details = ''] =
      / LOG: +execute [^:]+: (.*?)(?:\n\S[^\n]* DETAIL: +[pP]arameters: (.*))?$/s.exec(entry) ?? [];
    if (!sql || !/search_entry|search_word|catalogue"?\."?service\b/.test(sql)) return [];
    const values = Array.from(
      details.matchAll(/\$\d+ = (NULL|'(?:[^']|'')*')/g),
      ([, value]) => value,
    );
    return [
      `${sql.trim().replace(/\$(\d+)/g, (_, rank: string) => `${values[Number(rank) - 1]}`)};`,
    ];
  });
}

async function logStatements(site: Site, which: 'all' | 'none'): Promise<void> {
  await site.query(`ALTER SYSTEM SET log_statement = '${which}'`);
  await site.query('SELECT pg_reload_conf()');
  await sleep(200);
}

/** For each of some searches, what catalogue asked PostgreSQL. */
async function record(site: Site, search: Workload): Promise<string[]> {
  const log = (): Buffer => readFileSync(join(site.stack.logsFolder, 'database.log'));
  const scripts: string[] = [];
  await logStatements(site, 'all');
  try {
    while (scripts.length < SCRIPTS) {
      const start = log().length;
      await (await fetch(site.stack.url + search().path)).arrayBuffer();
      const statements = searchStatements(log().subarray(start).toString());
      if (statements.length === 0) throw new Error('PostgreSQL logged no statement of a search.');
      scripts.push(statements.join('\n'));
    }
  } finally {
    await logStatements(site, 'none');
  }
  return scripts;
}

/** The searches a second that pgbench gets from the database, with no service in between. */
export async function searchesByPgbench(
  site: Site,
  search: Workload,
  seconds: number,
): Promise<number> {
  const pgbench = findClientProgram('pgbench', OLDEST_PGBENCH);
  if (!pgbench) throw new Error('pgbench was not found: install it, or set POSTGRES_BIN.');
  const folder = mkdtempSync(join(tmpdir(), 'belle-heure-pgbench-'));
  try {
    const files = (await record(site, search)).map((script, rank) => {
      writeFileSync(join(folder, `${rank}.sql`), script);
      return `--file=${join(folder, `${rank}.sql`)}`;
    });
    const options = ['--no-vacuum', `--client=${CONNECTIONS}`, `--time=${seconds}`, ...files];
    const { stdout } = await promisify(execFile)(
      pgbench.path,
      [...options, site.stack.databaseUrl],
      { signal: site.signal, env: { ...process.env, LC_ALL: 'C' } },
    );
    return Number(/^tps = ([\d.]+)/m.exec(stdout)?.[1]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
