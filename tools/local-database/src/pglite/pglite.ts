import { spawn } from 'node:child_process';
import { closeSync, mkdirSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { localUrl, type LocalDatabase, type ServerOptions } from '../local-database';
import { endOf, stopChild } from '../processes/child';
import { freePort } from '../processes/free-port';
import { endLeftovers, markerOf } from '../processes/leftovers';
import type { ServerSettings } from './server-process';

export interface PgliteOptions extends ServerOptions {
  /** Created if missing; the caller must be its only user. Without one, data is kept in memory. */
  folder?: string;
  /** What `dumpPglite` gave, for a new folder to start from. */
  dumpFile?: string;
}

/** In the installed package it is compiled, beside the bundle that holds this code. */
function serverProgram(): string[] {
  if (__filename.endsWith('.js')) return [join(__dirname, 'pglite-server.js')];
  return ['--require', require.resolve('tsx/cjs'), join(__dirname, 'server-process.ts')];
}

/** Starts PGlite in a child process, since its queries block the thread that runs them. */
export async function startPglite(options: PgliteOptions): Promise<LocalDatabase> {
  const { folder, dumpFile, password, logFile } = options;
  if (folder) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    await endLeftovers(folder);
  }
  const port = options.port ?? (await freePort());
  const log = logFile ? openSync(logFile, 'a', 0o600) : 'inherit';
  const args = serverProgram();
  const server = spawn(process.execPath, folder ? [...args, markerOf(folder)] : args, {
    // Out of reach of the terminal's Ctrl-C, so that it stops after its clients.
    detached: true,
    stdio: ['ignore', log, log, 'ipc'],
  });
  if (log !== 'inherit') closeSync(log);

  const ended = endOf(server);
  const listening = new Promise<void>((resolve) => server.once('message', () => resolve()));
  server.send({ folder, dumpFile, password, port } satisfies ServerSettings);
  const end = await Promise.race([ended, listening]);
  if (end) throw new Error(`PGlite did not start (${end})${logFile ? `; see ${logFile}` : ''}`);
  return {
    url: localUrl(password, port),
    port,
    ended,
    stop: () => stopChild(server),
    kill: () => stopChild(server, 'SIGKILL'),
  };
}
