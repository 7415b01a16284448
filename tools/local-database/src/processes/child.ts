import type { ChildProcess } from 'node:child_process';

/** Resolves when a child is gone, with words that complete "It ended with…". */
export function endOf(child: ChildProcess): Promise<string> {
  const describe = (): string =>
    child.signalCode ? `signal ${child.signalCode}` : `exit code ${child.exitCode}`;
  if (child.exitCode !== null || child.signalCode !== null) return Promise.resolve(describe());
  return new Promise((resolve) => {
    child.once('exit', () => resolve(describe()));
    child.once('error', (error) => resolve(error.message));
  });
}

/** Asks a child to stop, and kills it if it has not after `graceMs`. */
export async function stopChild(
  child: ChildProcess,
  signal: NodeJS.Signals = 'SIGTERM',
  graceMs = 15_000,
): Promise<void> {
  const ended = endOf(child);
  const timer = setTimeout(() => child.kill('SIGKILL'), graceMs);
  child.kill(signal);
  await ended;
  clearTimeout(timer);
}
