import { PLAN_NAMES, PLANS } from '@belle-heure/contracts';
import fc from 'fast-check';
import { addMonths } from '../stripe/stripe-values';
import { commitmentEnd, earliestEnd } from './terms';

const DAY_MS = 86_400_000;

describe('the earliest end', () => {
  it.each([
    ['monthly', '2027-03-01', '2027-03-01', '2027-04-01', '2028-03-01'],
    ['monthly', '2027-03-01', '2027-03-01', '2028-05-01', '2028-05-01'],
    ['monthly', '2027-01-31', '2027-02-28', '2027-02-28', '2028-01-28'],
    ['annual', '2027-03-01', '2027-03-01', '2028-03-01', '2028-03-01'],
    ['annual', '2027-03-01', '2027-04-01', '2027-04-01', '2028-04-01'],
  ] as const)('of a %s plan from %s, anchored on %s and paid to %s, is %s', (plan, ...dates) => {
    const [start, anchor, paidTo, expected] = dates;
    const end = earliestEnd({
      plan,
      startedAt: new Date(start),
      anchorAt: new Date(anchor),
      periodEnd: new Date(paidTo),
    });
    expect(end).toEqual(new Date(expected));
  });

  it('is the first end of a period that honours both the commitment and what is paid for', () => {
    const range = { min: new Date('2027-01-01'), max: new Date('2032-01-01'), noInvalidDate: true };
    const property = fc.property(
      fc.constantFrom(...PLAN_NAMES),
      fc.date(range),
      fc.nat(3),
      fc.nat(14),
      (plan, startedAt, freeMonths, renewals) => {
        const anchorAt = addMonths(startedAt, freeMonths);
        const ends = Array.from({ length: 14 }, (_, later) =>
          addMonths(anchorAt, (renewals + later) * PLANS[plan].months),
        );
        const [periodEnd = anchorAt] = ends;
        const least = commitmentEnd({ startedAt }).getTime() - 3 * DAY_MS;
        expect(earliestEnd({ plan, startedAt, anchorAt, periodEnd })).toEqual(
          ends.find((end) => end.getTime() >= least),
        );
      },
    );
    fc.assert(property, { seed: 20_270_301 });
  });
});
