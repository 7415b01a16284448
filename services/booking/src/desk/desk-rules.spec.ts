import { daysBetween, wallTimeIn } from '@belle-heure/locale';
import fc from 'fast-check';
import { instantAt } from '../availability/wall-time';
import { partsOf } from './booking-parts';
import { priceOf, repriced } from './desk-lines';
import { startsOf } from './desk-times';

const SEEDED = { seed: 5 };
const between = (min: number, max: number) => fc.integer({ min, max });
const linesOf = fc.array(
  fc.record({
    priceCents: between(0, 50_000),
    durationMinutes: between(60, 120),
    cleanUpMinutes: between(0, 20),
    waiting: fc.option(fc.record({ afterMinutes: between(5, 25), minutes: between(5, 30) })),
  }),
  { minLength: 1, maxLength: 5 },
);

it('shares any price among any lines, to the cent', () => {
  const shared = fc.property(linesOf, between(0, 10_000_000), (lines, total) => {
    const after = repriced(lines, total);
    expect(priceOf(after)).toBe(total);
    expect(after.every(({ priceCents }) => Number.isInteger(priceCents) && priceCents >= 0)).toBe(
      true,
    );
  });
  fc.assert(shared, SEEDED);
});

it('draws a booking of any length as parts that follow each other without a gap', () => {
  const homeVisits = fc.option(fc.record({ travelMinutes: between(0, 60) }));
  const drawn = fc.property(linesOf, between(5, 720), homeVisits, (lines, minutes, homeVisit) => {
    const [startsAt, endsAt] = [new Date(0), new Date(minutes * 60_000)];
    const parts = partsOf({ startsAt, endsAt, lines, homeVisit });
    expect(parts.slice(1).map((part) => part.startsAt)).toEqual(
      parts.slice(0, -1).map((part) => part.endsAt),
    );
    const work = parts.filter(({ kind }) => kind === 'work');
    expect([work[0].startsAt, work.at(-1).endsAt]).toEqual([
      startsAt.toISOString(),
      endsAt.toISOString(),
    ]);
  });
  fc.assert(drawn, SEEDED);
});

it('keeps a series on its weekday and wall time, in any zone', () => {
  const zones = fc.constantFrom('Europe/Paris', 'America/Miquelon', 'Indian/Reunion');
  const repeats = fc.record({ everyWeeks: between(1, 12), count: between(2, 12) });
  const kept = fc.property(between(10, 28), zones, repeats, (day, zone, repeat) => {
    const first = `2027-03-${day}`;
    const walls = startsOf(instantAt(first, '14:05', zone), repeat, zone).map((start) =>
      wallTimeIn(start, zone),
    );
    expect(walls.map(({ date, time }) => [daysBetween(first, date), time])).toEqual(
      Array.from({ length: repeat.count }, (_, i) => [7 * repeat.everyWeeks * i, '14:05']),
    );
  });
  fc.assert(kept, SEEDED);
});
