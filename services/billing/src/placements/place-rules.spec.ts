import fc from 'fast-check';
import { nextMonth, placesFor } from './place-rules';

const HOUR_MS = 3_600_000;
const CAP = 3;

it.each([
  ['2027-01-31T10:00:00Z', '2027-02-28T10:00:00Z'],
  ['2028-01-31T10:00:00Z', '2028-02-29T10:00:00Z'],
  // It is already 31 January, then 1 March, in Paris.
  ['2027-01-30T23:30:00Z', '2027-02-27T23:30:00Z'],
  ['2027-02-28T23:30:00Z', '2027-03-31T22:30:00Z'],
])('ends on the wall clock a month that starts at %s', (start, end) => {
  const { endsAt } = nextMonth({ paidUntil: null }, new Date(start), 'Europe/Paris');
  expect(endsAt).toEqual(new Date(end));
});

it('never shows more than the cap, nor anyone twice, and frees a place when it says', () => {
  const purchases = fc.array(
    fc.record({ providerId: fc.constantFrom(...'ABCDEF'), hoursLater: fc.nat(300) }),
    { minLength: 10, maxLength: 40 },
  );
  const property = fc.property(purchases, (steps) => {
    const sold = [];
    let now = new Date('2027-01-01T00:00:00Z');
    for (const { providerId, hoursLater } of steps) {
      now = new Date(+now + hoursLater * HOUR_MS);
      const places = placesFor(providerId, sold, CAP, now);
      if (places.open) {
        sold.push({ providerId, status: 'paid', ...nextMonth(places, now, 'Europe/Paris') });
      } else {
        expect(placesFor(providerId, sold, CAP, new Date(places.freesAt - 1)).open).toBe(false);
        expect(placesFor(providerId, sold, CAP, places.freesAt).open).toBe(true);
      }
    }
    for (const { startsAt: at } of sold) {
      const shown = sold.filter(({ startsAt, endsAt }) => startsAt <= at && at < endsAt);
      expect(shown.length).toBeLessThanOrEqual(CAP);
      expect(new Set(shown.map(({ providerId }) => providerId)).size).toBe(shown.length);
    }
  });
  fc.assert(property, { seed: 31 });
});
