import { setImmediate } from 'node:timers/promises';

const TURN_MS = 3;

let turnStart = 0;
let queue: Promise<void> = Promise.resolve();

/**
 * Lets other requests through once reading has run for a few milliseconds. Readers queue up, so
 * one turn of the event loop serves one of them, however many files are being read.
 */
export function giveWay(): Promise<void> | undefined {
  if (performance.now() - turnStart < TURN_MS) return undefined;
  queue = queue.then(async () => {
    await setImmediate();
    turnStart = performance.now();
  });
  return queue;
}
