import { bookingClientRoutes as routes, homeVisitRoutes } from '@belle-heure/contracts';
import { addDays, WEEKDAYS } from '@belle-heure/locale';
import { serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { fitsBeside, ticksOf } from '../../test/agenda-oracle';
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
  service: fc.nat(4),
  staff: fc.constantFrom('a', 'b', 'anyone'),
});

const ADDRESS = { street: '5 rue Racine', postcode: '69002', city: 'Lyon' };

/** A cut, a colour with a wait, both in one visit, and a service at home. */
async function visitsOf(salon, durationMinutes) {
  const settings = { radiusKm: 10, travelMinutes: 20, feeCents: 500 };
  await booking.ok(homeVisitRoutes.saveHomeVisitSettings, { as: salon.owner, body: settings });
  const waiting = { afterMinutes: 15, minutes: 45 };
  const colour = await salon.addService({ durationMinutes: 75, waiting, cleanUpMinutes: 10 });
  const atHome = await salon.addService({ durationMinutes, cleanUpMinutes: 5, atHome: true });
  const ofB = await salon.addService({ durationMinutes, staffIds: [salon.b] });
  return [
    { serviceIds: [salon.cut] },
    { serviceIds: [colour] },
    { serviceIds: [salon.cut, colour] },
    { serviceIds: [atHome], homeVisit: { address: ADDRESS } },
    { serviceIds: [ofB], onlyB: true },
  ];
}

/** Every two live bookings of one person fit together, and each holds exactly its own time. */
async function expectSoundAgenda({ id }) {
  const rows = await booking.sql(
    `SELECT staff_id, status, starts_at, lines, home_visit, (
       SELECT coalesce(array_agg(date_part('epoch', tick) / 60 ORDER BY tick), '{}')
       FROM booking.busy_range r,
         generate_series(r.starts_at, r.ends_at - interval '5 min', interval '5 min') tick
       WHERE r.booking_id = b.id AND r.staff_id = b.staff_id AND NOT r.forced) AS held
     FROM booking.booking b WHERE provider_id = $1`,
    [id],
  );
  const visits = rows.map((row) => ({
    ...row,
    minute: row.starts_at.getTime() / 60_000,
    work: { lines: row.lines, homeVisit: row.home_visit },
  }));
  const live = visits.filter(({ status }) => status !== 'cancelled');
  for (const one of visits) expect(one.held).toEqual(live.includes(one) ? ticksOf(one) : []);
  for (const one of live) {
    const others = live.filter((other) => other !== one && other.staff_id === one.staff_id);
    expect(others.filter((other) => !fitsBeside(one, other))).toEqual([]);
  }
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
        const visits = await visitsOf(salon, durationMinutes);
        const made = [];

        for (const { kind, choice, service, staff } of actions) {
          const target = made[choice % made.length];
          const { onlyB, ...visit } = visits[service];
          const staffId = salon[staff];
          const refusal = (limited) => (limited && staff === 'a' ? 422 : 409);
          const guess = new Date(
            Date.parse(changeDay) + ((choice % 32) - 10) * QUARTER_MS,
          ).toISOString();

          if (kind === 'take' || kind === 'guess') {
            const query = { ...window, serviceIds: visit.serviceIds.join(), staffId };
            const { days } = await booking.ok(routes.getAvailability, { query });
            const offered = days.flatMap(({ slots }) => slots);
            const startsAt =
              (kind === 'take' && offered[choice % offered.length]?.startsAt) || guess;
            const slot = offered.find((one) => one.startsAt === startsAt);
            const body = { ...visit, startsAt, staffId, expectedPriceCents: slot?.priceCents };
            const reply = await booking.call(routes.createBooking, { as, body });
            expect(reply.status).toBe(slot ? 201 : refusal(onlyB));
            outcomes.add(`book ${reply.status}`);
            if (reply.status === 201) made.push({ ...reply.body, onlyB });
          } else if (target && kind === 'move' && target.status === 'pending') {
            const params = { id: target.id };
            const query = { ...window, staffId };
            const { days } = await booking.ok(routes.getMoveAvailability, { as, params, query });
            const offered = days.some(({ slots }) => slots.some((slot) => slot.startsAt === guess));
            const body = { startsAt: guess, staffId };
            const reply = await booking.call(routes.moveBooking, { as, params, body });
            expect(reply.status).toBe(offered ? 200 : refusal(target.onlyB));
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
        await expectSoundAgenda(salon);
      },
    );
    await fc.assert(scenario, { seed: 2027, numRuns: 10, endOnFailure: true });
    expect([...outcomes]).toEqual(
      expect.arrayContaining(['book 201', 'book 409', 'book 422', 'move 200', 'move 409']),
    );
  },
  180_000,
);
