import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { localUrl, type LocalDatabase, type ServerOptions } from '../local-database';
import { endOf, stopChild } from '../processes/child';
import { freePort } from '../processes/free-port';
import { endLeftovers, markerOf } from '../processes/leftovers';
import { withConnection } from '../with-connection';
import { createCluster } from './create-cluster';
import { findPostgresPrograms } from './programs';
import { runProgram } from './run-program';

const START_TIMEOUT_MS = 120_000;

export interface ClusterOptions extends ServerOptions {
  /** Created if missing. The caller must be its only user. */
  folder: string;
  /** False trades safety in a power cut for speed, for data that is thrown away. */
  durable?: boolean;
}

/** Starts a private PostgreSQL server on loopback, from the installed programs. */
export async function startCluster(options: ClusterOptions): Promise<LocalDatabase> {
  const { folder, password, logFile, durable = true } = options;
  const version = versionOf(folder);
  const programs = findPostgresPrograms(version);
  if (!programs) {
    const wanted = version ? `PostgreSQL ${version}, which made ${folder},` : 'PostgreSQL';
    throw new Error(`${wanted} was not found: install it, or set POSTGRES_BIN.`);
  }
  if (version === undefined) await createCluster(programs, folder, password, durable);
  await endLeftovers(folder);
  // No server uses the folder, but PostgreSQL would believe one did if its id had been reused.
  rmSync(join(folder, 'postmaster.pid'), { force: true });

  const port = options.port ?? (await freePort());
  const settings = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    max_connections: 200,
    cluster_name: markerOf(folder),
    ...(durable ? {} : { fsync: 'off', synchronous_commit: 'off', full_page_writes: 'off' }),
  }).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  const log = logFile ? openSync(logFile, 'a', 0o600) : 'ignore';
  const program = join(programs.folder, 'postgres');
  const server = runProgram(program, folder, (path) => ['-D', path, ...settings], log);
  if (log !== 'ignore') closeSync(log);

  const database = {
    url: localUrl(password, port),
    port,
    ended: endOf(server),
    stop: () => stopChild(server, 'SIGINT'),
    kill: () => stopChild(server, 'SIGKILL'),
  };
  stopIfOrphaned(server);
  try {
    await untilItAnswers(database);
  } catch (cause) {
    await database.stop();
    const hint = logFile ? `; see ${logFile}` : '';
    throw new Error(`PostgreSQL did not start (${(cause as Error).message})${hint}`, { cause });
  }
  return database;
}

function versionOf(folder: string): number | undefined {
  const file = join(folder, 'PG_VERSION');
  return existsSync(file) ? parseInt(readFileSync(file, 'utf8'), 10) : undefined;
}

/** PostgreSQL does not watch its parent, so a shell does: its input closes when we die. */
function stopIfOrphaned(server: ChildProcess): void {
  if (server.pid === undefined) return;
  const watcher = spawn('sh', ['-c', `read _; kill -INT ${server.pid}`], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  server.once('exit', () => watcher.kill('SIGKILL'));
}

async function untilItAnswers({ url, ended }: LocalDatabase): Promise<void> {
  const deadline = performance.now() + START_TIMEOUT_MS;
  for (;;) {
    try {
      await withConnection(url, (client) => client.query('SELECT 1'));
      return;
    } catch (error) {
      const wrongPassword = (error as { code?: string }).code === '28P01';
      if (wrongPassword || performance.now() > deadline) throw error;
    }
    const end = await Promise.race([ended, sleep(40)]);
    if (end) throw new Error(end);
  }
}
