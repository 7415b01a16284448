import fc from 'fast-check';
import { pointsFor, termsOf, tierOf } from './earning';
import { DEFAULT_PROGRAMME } from './programme';

it.each([
  [0, 'bronze'],
  [199_99, 'bronze'],
  [200_00, 'silver'],
  [500_00, 'silver'],
  [500_01, 'gold'],
  [999_99, 'gold'],
  [1000_00, 'platinum'],
])('puts %i cents in the %s tier', (cents, tier) => expect(tierOf(cents)).toBe(tier));

it.each([
  [{}, 0, 28_50, 28],
  [{ pointsPerAmount: 0.7 }, 0, 90_00, 63],
  [{}, 200_00, 29_00, 31],
  [{}, 600_00, 29_00, 34],
  [{}, 1000_00, 29_00, 34],
  [{ type: 'visits' }, 0, 0, 10],
  [{ type: 'visits' }, 600_00, 90_00, 12],
])('with %j and %i cents spent, gives %i cents %i points', (rules, spent, price, points) => {
  expect(pointsFor(termsOf({ ...DEFAULT_PROGRAMME, ...rules }, spent), price)).toBe(points);
});

it('agrees with exact arithmetic at every rate', () => {
  const bonus = fc.constantFrom(0, 10, 20);
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 1000 }),
      fc.nat(10_000_00),
      bonus,
      (tenths, cents, bonusPercent) => {
        const terms = { ...DEFAULT_PROGRAMME, pointsPerAmount: tenths / 10, bonusPercent };
        const base = (BigInt(cents) * BigInt(tenths)) / 1000n;
        expect(BigInt(pointsFor(terms, cents))).toBe((base * BigInt(100 + bonusPercent)) / 100n);
      },
    ),
    { seed: 11 },
  );
});
