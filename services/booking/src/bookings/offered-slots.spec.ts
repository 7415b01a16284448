import { bookingClientRoutes as routes } from '@belle-heure/contracts';
import { addDays, WEEKDAYS } from '@belle-heure/locale';
import { serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { openSalon } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService, { RATE_LIMITS: 'off' });

const QUARTER_MS = 15 * 60_000;
const OPENINGS = [
  [{ start: '00:00', end: '05:00' }],
  [
    { start: '01:15', end: '02:30' },
    { start: '02:45', end: '06:00' },
  ],
  [
    { start: '02:00', end: '04:00' },
    { start: '22:00', end: '24:00' },
  ],
];

const action = fc.record({
  kind: fc.constantFrom('take', 'take', 'guess', 'guess', 'move', 'cancel', 'revive'),
  choice: fc.nat(999),
  service: fc.nat(1),
  staff: fc.constantFrom('a', 'b', 'anyone'),
});

async function overlappingRanges() {
  return booking.sql(
    `SELECT x.id FROM booking.booking x JOIN booking.booking y
       ON x.staff_id = y.staff_id AND x.id < y.id AND x.starts_at < y.ends_at AND y.starts_at < x.ends_at
     WHERE x.status <> 'cancelled' AND y.status <> 'cancelled'
     UNION ALL
     SELECT b.id FROM booking.booking b LEFT JOIN booking.busy_range r ON r.booking_id = b.id
       AND (r.staff_id, r.starts_at, r.ends_at) = (b.staff_id, b.starts_at, b.ends_at)
     WHERE (b.status = 'cancelled') <> (r.id IS NULL)`,
  );
}

// The salon opens at night, so that its slots run through the hour when clocks change.
it.each(['2027-03-28', '2027-10-31'])(
  'takes every offered slot and no other, and never overlaps, around %s',
  async (changeDay) => {
    booking.setClock(`${addDays(changeDay, -3)}T12:00:00Z`);
    const window = { from: addDays(changeDay, -1), to: changeDay };
    const as = await booking.tokens.user();
    const outcomes = new Set();

    const scenario = fc.asyncProperty(
      fc.constantFrom(...OPENINGS),
      fc.constantFrom(15, 30, 45),
      fc.constantFrom(20, 45, 90),
      fc.array(action, { minLength: 25, maxLength: 25 }),
      async (openings, stepMinutes, durationMinutes, actions) => {
        const hours = Object.fromEntries(WEEKDAYS.map((day) => [day, openings]));
        const salon = await openSalon(booking, { hours, policy: { stepMinutes } });
        const services = [salon.cut, await salon.addService({ durationMinutes })];
        const made = [];

        for (const { kind, choice, service, staff } of actions) {
          const [staffId, serviceId] = [salon[staff], services[service]];
          const target = made[choice % made.length];
          const guess = new Date(
            Date.parse(changeDay) + ((choice % 32) - 10) * QUARTER_MS,
          ).toISOString();

          if (kind === 'take' || kind === 'guess') {
            const query = { ...window, serviceIds: serviceId, staffId };
            const { days } = await booking.ok(routes.getAvailability, { query });
            const offered = days.flatMap(({ slots }) => slots.map(({ startsAt }) => startsAt));
            const startsAt = (kind === 'take' && offered[choice % offered.length]) || guess;
            const body = { serviceIds: [serviceId], startsAt, staffId };
            const reply = await booking.call(routes.createBooking, { as, body });
            expect(reply.status).toBe(offered.includes(startsAt) ? 201 : 409);
            outcomes.add(`book ${reply.status}`);
            if (reply.status === 201) made.push(reply.body);
          } else if (target && kind === 'move' && target.status === 'pending') {
            const params = { id: target.id };
            const query = { ...window, staffId };
            const { days } = await booking.ok(routes.getMoveAvailability, { as, params, query });
            const offered = days.some(({ slots }) => slots.some((slot) => slot.startsAt === guess));
            const body = { startsAt: guess, staffId };
            const reply = await booking.call(routes.moveBooking, { as, params, body });
            expect(reply.status).toBe(offered ? 200 : 409);
            outcomes.add(`move ${reply.status}`);
          } else if (target) {
            const reply = await salon.setStatus(
              target,
              kind === 'cancel' ? 'cancelled' : 'pending',
            );
            expect([200, 409]).toContain(reply.status);
            if (reply.status === 200) target.status = reply.body.status;
          }
        }
        expect(await overlappingRanges()).toEqual([]);
      },
    );
    await fc.assert(scenario, { seed: 2027, numRuns: 10, endOnFailure: true });
    expect([...outcomes].sort()).toEqual(['book 201', 'book 409', 'move 200', 'move 409']);
  },
  180_000,
);
