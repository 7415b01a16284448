import { BOOKING_PARTIES, BOOKING_STATUSES } from '@belle-heure/contracts';
import fc from 'fast-check';
import { depositAfter } from './deposit-fate';
import { awaiting, NO_DEPOSITS, termsAt } from './deposit-terms';

const SEEDED = { seed: 7, numRuns: 300 };
const at = (hours: number) => new Date(Date.UTC(2027, 2, 1) + hours * 3_600_000);

/** Plays changes on a paid request that starts at hour 100, refundable until hour 76. */
function play(...steps) {
  const { deposit } = awaiting({ amountCents: 1000, refundHours: 24 }, at(100), at(0));
  let state = { deposit: { ...deposit, outcome: 'held' }, status: 'pending', startsAt: at(100) };
  return steps.map(([by, change, hour, atClientRequest]) => {
    const changes = typeof change === 'number' ? { startsAt: at(change) } : { status: change };
    const after = change === 'deleted' ? null : { ...state, ...changes };
    const turn = { deposit: state.deposit, before: state, after, by, now: at(hour) };
    state = { ...state, ...after, deposit: depositAfter({ ...turn, atClientRequest }) };
    return state.deposit;
  });
}

const salon = (change, hour = 2, asked = false) => ['professional', change, hour, asked];
const client = (change, hour) => ['client', change, hour];
const confirm = salon('confirmed', 1);
const expire = ['system', 'cancelled', 50];

it.each([
  ['a declined request', [salon('cancelled')], 'returned not_confirmed'],
  ['an expired request', [expire], 'returned not_confirmed'],
  ['a request withdrawn late', [client('cancelled', 99)], 'returned cancelled_in_time'],
  ['cancelling at the deadline', [confirm, client('cancelled', 76)], 'returned cancelled_in_time'],
  ['cancelling after it', [confirm, client('cancelled', 76.001)], 'kept cancelled_late'],
  ['a no-show', [confirm, salon('no_show', 101)], 'kept no_show'],
  ['a visit', [confirm, salon('completed', 101)], 'deducted null'],
  ['a no-show by mistake', [confirm, salon('no_show'), salon('completed')], 'deducted null'],
  ['a no-show forgiven', [confirm, salon('no_show'), salon('cancelled')], 'returned agreed'],
  ['the salon cancelling', [confirm, salon('cancelled')], 'returned salon_cancelled'],
  ['the same, when asked to', [confirm, salon('cancelled', 99, true)], 'returned agreed'],
  ['the same, by way of expiry', [confirm, salon('pending'), expire], 'returned salon_cancelled'],
  ['a deletion', [confirm, ['system', 'deleted', 5]], 'returned deleted'],
  ['deleting a visit', [salon('completed'), ['system', 'deleted', 200]], 'deducted null'],
  ['a late move', [confirm, client(500, 80), client('cancelled', 81)], 'kept cancelled_late'],
  ['one by the salon', [confirm, salon(500, 80), client('cancelled', 81)], 'kept cancelled_late'],
  [
    'a move in time',
    [confirm, client(500, 70), client('cancelled', 400)],
    'returned cancelled_in_time',
  ],
  [
    'being brought forward',
    [confirm, salon(20), client('cancelled', 19)],
    'returned cancelled_in_time',
  ],
])('settles the deposit after %s', (_name, steps, expected) => {
  const { outcome, reason } = play(...steps).at(-1);
  expect(`${outcome} ${reason}`).toBe(expected);
});

it('never takes back a refund, nor keeps the deposit of a visit that is still to come', () => {
  const change = fc.oneof(fc.constantFrom(...BOOKING_STATUSES), fc.nat(300));
  const step = fc.tuple(fc.constantFrom(...BOOKING_PARTIES), change, fc.nat(300), fc.boolean());
  const property = fc.property(fc.array(step, { maxLength: 12 }), (steps) => {
    const deposits = play(...steps);
    const first = deposits.findIndex(({ outcome }) => outcome === 'returned');
    deposits.forEach(({ outcome, reason }, index) => {
      if (first >= 0 && index > first) {
        expect([outcome, reason]).toEqual(['returned', deposits[first].reason]);
      } else if (['pending', 'confirmed'].includes(steps[index][1])) expect(outcome).toBe('held');
    });
  });
  fc.assert(property, SEEDED);
});

it('asks whole cents, between Stripe’s minimum and the price', () => {
  const amount = fc.record({
    percentage: fc.integer({ min: 5, max: 100 }),
    fixedCents: fc.option(fc.integer({ min: 50, max: 50_000 })),
  });
  const property = fc.property(amount, fc.oneof(fc.nat(200), fc.nat(100_000)), (rule, price) => {
    const terms = termsAt({ ...NO_DEPOSITS, ...rule }, price);
    if (price < 50) return terms === null;
    const cents = terms.amountCents;
    return Number.isInteger(cents) && cents >= 50 && cents <= price;
  });
  fc.assert(property, SEEDED);
});
