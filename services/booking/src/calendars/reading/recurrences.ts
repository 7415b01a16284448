import { createContext, Script } from 'node:vm';
import { RRuleTemporal } from 'rrule-temporal';
import type { Range } from '../../availability/ranges';
import { BadValue } from './values';

/** A rule that gives too many dates, or takes too long to say that it gives none. */
export class EndlessRule extends Error {}

const LIMITS = { maxIterations: 20_000, maxCandidateEvaluations: 100_000 };
const MAX_RULE_MS = 2000;

// Not a sandbox: a script's time-out is the one way to interrupt code that never yields.
const context = createContext({ work: null });
const callWork = new Script('work()');

function withinTime<Result>(work: () => Result): Result {
  context.work = work;
  return callWork.runInContext(context, { timeout: MAX_RULE_MS }) as Result;
}

function parse(text: string, start: number): RRuleTemporal {
  const stamp = new Date(start).toISOString().replace(/[-:]|\.\d+/g, '');
  try {
    return new RRuleTemporal({
      rruleString: `DTSTART:${stamp}\nRRULE:${text}`,
      ...LIMITS,
    });
  } catch {
    throw new BadValue();
  }
}

/**
 * The wall times that a rule gives within a period of wall time. It is worked out in UTC, where
 * clocks never change, so that it serves for a zone that only the file defines.
 */
export function recurrencesOf(text: string, start: number, within: Range): number[] {
  if (start > within.end) return [];
  const rule = parse(text, start);
  const [from, to] = [new Date(Math.max(start, within.start)), new Date(within.end)];
  try {
    return withinTime(() => rule.between(from, to, true).map((time) => time.epochMilliseconds));
  } catch {
    throw new EndlessRule();
  }
}
