import fc from 'fast-check';

// A reading of the slot rule that shares nothing with the service: time is a list of five-minute
// ticks, which are played one at a time.
export const TICK = 5;

const minutes = (min: number, max: number) =>
  fc.integer({ min: min / TICK, max: max / TICK }).map((ticks) => ticks * TICK);

const plain = minutes(5, 60).map((durationMinutes) => ({ durationMinutes, waiting: null }));
const withWait = fc
  .tuple(minutes(5, 30), minutes(5, 90), minutes(5, 30))
  .map(([before, wait, after]) => ({
    durationMinutes: before + wait + after,
    waiting: { afterMinutes: before, minutes: wait },
  }));

const someTiming = fc
  .tuple(fc.oneof(plain, withWait), fc.constantFrom(0, 0, 5, 15))
  .map(([timing, cleanUpMinutes]) => ({ ...timing, cleanUpMinutes }));

export const someWork = fc.record({
  lines: fc.oneof(fc.tuple(someTiming), fc.array(someTiming, { minLength: 2, maxLength: 3 })),
  homeVisit: fc.option(fc.record({ travelMinutes: minutes(0, 45) }), { freq: 2 }),
});

export function minutesOf({ lines }) {
  return lines.reduce((total, line) => total + line.durationMinutes, 0);
}

/** The ticks during which a visit that starts at `minute` has its staff member's hands. */
export function ticksOf({ minute, work }) {
  const ticks = [];
  let now = minute;
  for (const { durationMinutes, waiting } of work.lines) {
    for (let spent = 0; spent < durationMinutes; spent += TICK, now += TICK) {
      const waited = waiting ? spent - waiting.afterMinutes : -1;
      if (work.homeVisit || waited < 0 || waited >= waiting.minutes) ticks.push(now);
    }
  }
  for (const { cleanUpMinutes } of work.lines) {
    for (let spent = 0; spent < cleanUpMinutes; spent += TICK, now += TICK) ticks.push(now);
  }
  return ticks;
}

/** Whether one person can do both: never two things in a tick, and time to travel between them. */
export function fitsBeside(one, other) {
  const journeys = [one, other].map(({ work }) => work.homeVisit?.travelMinutes ?? 0);
  const theirs = ticksOf(other);
  return ticksOf(one).every((mine) =>
    theirs.every((tick) => journeys.every((journey) => Math.abs(mine - tick) - TICK >= journey)),
  );
}
