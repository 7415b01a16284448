import { ApiError } from './api-error';
import { drain } from './draining';
import { StartupError } from './settings';

const SHUTDOWN_TIMEOUT_MS = 15_000;

export interface RunningServer {
  port: number;
  /** Finishes the work in hand, then lets go of everything. */
  stop(): Promise<void>;
}

function explain(error: unknown): string {
  if (error instanceof StartupError || error instanceof ApiError) return error.message;
  if (!(error instanceof Error)) return String(error);
  return 'syscall' in error ? error.message : (error.stack ?? error.message);
}

function fail(error: unknown): never {
  process.stderr.write(`${explain(error)}\n`);
  process.exit(1);
}

/** Runs a one-off task as the whole process. */
export function runCommand(task: () => Promise<void>): void {
  task().then(() => process.exit(0), fail);
}

/**
 * Runs a server as the whole process. It stops on a signal, and also when the parent that forked
 * it disappears, so that a killed launcher leaves no orphan. SIGTERM, which is what an orchestrator
 * sends, drains it first.
 */
export function runProcess(start: () => Promise<RunningServer>): void {
  const started = Promise.resolve().then(start).catch(fail);
  let stopping = false;
  const stop = (): void => {
    if (stopping) return;
    stopping = true;
    setTimeout(() => fail(new StartupError('Could not stop in time.')), SHUTDOWN_TIMEOUT_MS);
    started.then((server) => server.stop()).then(() => process.exit(0), fail);
  };
  const drainAndStop = (): void => {
    drain(process.env).then(stop, fail);
  };
  process.on('SIGTERM', drainAndStop).on('SIGINT', stop).on('disconnect', stop);
  if (process.send && !process.connected) stop();
  void started.then(({ port }) => {
    if (process.connected) process.send?.({ type: 'listening', port });
  });
}
