import { PARTS, type Stack } from '@belle-heure/stack';
import type { StripeFaults } from '@belle-heure/stand-ins';
import { setTimeout as sleep } from 'node:timers/promises';

const AFTER_MS = 2000;

/** Breaks something, and gives what mends it. */
export type Fault = (stack: Stack) => Promise<() => Promise<void>>;

type Process = Stack['processes']['gateway'];

function ending(how: 'kill' | 'stop', processOf: (stack: Stack) => Process | undefined): Fault {
  return async (stack) => {
    const victim = processOf(stack)!;
    await victim[how]();
    return () => victim.start();
  };
}

/** Stripe goes through these states, the first during the fault and the others as it ends. */
function stripe(during: StripeFaults, ...after: StripeFaults[]): Fault {
  return async ({ standIns }) => {
    const controls = standIns!.stripe!;
    await controls.misbehave(during);
    return async () => {
      for (const faults of after) await controls.misbehave(faults).then(() => sleep(AFTER_MS));
      await controls.misbehave();
    };
  };
}

const KILLS = (Object.keys(PARTS) as (keyof typeof PARTS)[]).map((part) => [
  `kill -9 ${part}`,
  ending('kill', ({ processes }) => processes[part]),
]);

export const FAULTS: Record<string, Fault> = {
  ...Object.fromEntries(KILLS),
  'restart PostgreSQL': ending('stop', ({ database }) => database.server),
  'kill -9 PostgreSQL': ending('kill', ({ database }) => database.server),
  'cut off mail and Stripe': ending('kill', ({ standIns }) => standIns?.process),
  'Stripe acts, and its answers are lost': stripe({ loseAnswers: true }),
  'Stripe’s events come late, backwards and twice': stripe(
    { holdEvents: true },
    { reverseEvents: true, eventCopies: 2 },
  ),
};
