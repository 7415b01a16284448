import { wallTimeIn } from '@belle-heure/locale';
import fc from 'fast-check';
import { endOfNight, nextDue } from './offer-rules';

const instants = fc
  .integer({ min: Date.parse('2027-01-01'), max: Date.parse('2028-01-01') })
  .map((ms) => new Date(ms));
const zones = fc.constantFrom(
  'Europe/Paris',
  'America/Martinique',
  'Indian/Reunion',
  'Pacific/Tahiti',
);
const RUNS = { seed: 8, numRuns: 300 };

it('ends the night at the next 8:00 of the salon’s own zone', () => {
  fc.assert(
    fc.property(instants, zones, (now, zone) => {
      const hour = Number(wallTimeIn(now, zone).time.slice(0, 2));
      const morning = endOfNight(now, zone);
      expect(morning === null).toBe(hour >= 8 && hour < 21);
      if (!morning) return;
      expect(wallTimeIn(morning, zone).time).toBe('08:00');
      expect(+morning - +now).toBeGreaterThan(0);
      expect(+morning - +now).toBeLessThanOrEqual(12 * 3_600_000);
    }),
    RUNS,
  );
});

it('makes a line due later, and never after an open offer has ended', () => {
  const delays = fc.array(fc.integer({ min: 1, max: 1_800_000 }), { maxLength: 4 });
  fc.assert(
    fc.property(instants, zones, delays, (now, zone, left) => {
      const ends = left.map((ms) => new Date(+now + ms));
      const due = nextDue(now, zone, ends);
      expect([due > now, ends.filter((end) => end < due)]).toEqual([true, []]);
    }),
    RUNS,
  );
});
