import {
  bookingClientRoutes,
  DAY_PARTS,
  dayPartOf,
  freeTimesRoutes,
  planningRoutes,
} from '@belle-heure/contracts';
import { addDays, wallTimeIn } from '@belle-heure/locale';
import { serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { openSalon, paris, TUESDAY_TO_SATURDAY } from '../../test/salon';
import { bookingService } from '../definition';
import { listFreeTimes } from './free-times';

const booking = serviceUnderTest(bookingService);
const route = freeTimesRoutes.listFreeTimes;
const ask = async (ids: string[], when = {}) =>
  (await booking.ok(route, { query: { serviceIds: ids.join(), ...when } })).items;
const times = async (id: string, when = {}) =>
  (await ask([id], when))[0].slots.map(({ time }) => time);
const close = ({ owner }, from: string, to: string) =>
  booking.ok(planningRoutes.addException, {
    as: owner,
    body: { kind: 'closed', staffId: null, from, to, hours: [], label: null },
  });
const LATE = { ...TUESDAY_TO_SATURDAY, tuesday: [{ start: '11:30', end: '19:00' }] };

it('gives the first times of a part of a day, which are those that start in it', async () => {
  const { cut } = await openSalon(booking, { hours: LATE });
  const on = (dayPart: string) => times(cut, { date: '2027-03-09', dayPart });
  expect(await on('morning')).toEqual(['11:30', '11:45']);
  expect(await on('afternoon')).toEqual(['12:00', '12:15', '12:30', '12:45']);
  expect(await on('evening')).toEqual(['18:00', '18:15', '18:30']);
});

it('stops showing a time as soon as nobody is left for it', async () => {
  const salon = await openSalon(booking);
  const first = async () => (await times(salon.cut, { date: '2027-03-09' }))[0];
  await salon.book('03-09 09:00');
  expect(await first()).toBe('09:00');
  await salon.book('03-09 09:00', { staffId: salon.b });
  expect(await first()).toBe('09:30');
});

it('finds the next free day within 30 days when none is named', async () => {
  const [open, away, gone] = [
    await openSalon(booking),
    await openSalon(booking),
    await openSalon(booking),
  ];
  await close(away, '2027-03-01', '2027-03-30');
  await close(gone, '2027-03-01', '2027-03-31');
  expect(await ask([open.cut, away.cut, gone.cut])).toMatchObject([
    { today: '2027-03-01', date: '2027-03-02' },
    { date: '2027-03-31' },
    { date: null, slots: [] },
  ]);
});

it('reads the day and its parts on each establishment’s own clock', async () => {
  booking.setClock('2027-03-01T21:00:00Z');
  const lyon = await openSalon(booking);
  const reunion = await openSalon(booking, { establishment: { timeZone: 'Indian/Reunion' } });
  const found = await ask([lyon.cut, reunion.cut], { date: '2027-03-02', dayPart: 'morning' });
  expect(found.map(({ today, slots }) => [today, slots[0].time, slots[0].startsAt])).toEqual([
    ['2027-03-01', '09:00', paris('03-02 09:00')],
    ['2027-03-02', '09:00', '2027-03-02T05:00:00.000Z'],
  ]);
});

it('leaves out what cannot be booked, and has no time in the past or past the horizon', async () => {
  const salon = await openSalon(booking);
  const hidden = await openSalon(booking, { establishment: { listed: false } });
  const draft = await salon.addService({ status: 'draft' });
  expect(await ask([draft, hidden.cut, randomUUID()])).toEqual([]);
  for (const date of ['2027-02-26', '2027-06-01', '2199-12-31']) {
    expect(await times(salon.cut, { date })).toEqual([]);
  }
});

it('agrees with each service’s own calendar, prices included', async () => {
  const late = await openSalon(booking, { hours: LATE });
  const overseas = await openSalon(booking, { establishment: { timeZone: 'America/Martinique' } });
  const dynamicPricing = { enabled: true, discountPercentage: 20, minHoursBefore: 72 };
  const ids = [
    await late.addService({ dynamicPricing, durationMinutes: 75, staffIds: [late.a] }),
    late.cut,
    overseas.cut,
  ];
  for (const time of ['03-02 12:00', '03-03 09:15', '03-05 14:00']) await late.book(time);
  await close(overseas, '2027-03-03', '2027-03-04');
  await fc.assert(
    fc.asyncProperty(fc.nat(6), fc.constantFrom(...DAY_PARTS), async (ahead, dayPart) => {
      const date = addDays('2027-03-01', ahead);
      const found = await ask(ids, { date, dayPart });
      for (const [rank, serviceIds] of ids.entries()) {
        const query = { serviceIds, from: date, to: date };
        const { days, timeZone } = await booking.ok(bookingClientRoutes.getAvailability, { query });
        const expected = days[0].slots
          .filter(({ startsAt }) => dayPartOf(wallTimeIn(startsAt, timeZone).time) === dayPart)
          .map(({ startsAt, priceCents }) => ({ startsAt, priceCents }));
        expect(found[rank].slots).toMatchObject(expected.slice(0, 4));
      }
    }),
    { seed: 3, numRuns: 25 },
  );
  expect((await ask(ids))[0].slots[0].priceCents).toBe(2240);
});

it('makes as many queries for several establishments as for one', async () => {
  const salons = [await openSalon(booking), await openSalon(booking), await openSalon(booking)];
  async function count(ids: string[], when) {
    // In a transaction, look-ups go through the manager too.
    return booking.dataSource.transaction(async (manager) => {
      const query = jest.spyOn(manager, 'query');
      await listFreeTimes(manager, ids, when, new Date('2027-03-01T07:00:00Z'));
      return query.mock.calls.length;
    });
  }
  for (const ids of [[salons[0].cut], salons.map(({ cut }) => cut)]) {
    expect(await count(ids, { date: '2027-03-09' })).toBe(3);
    expect(await count(ids, { dayPart: 'evening' })).toBe(5);
  }
});

it('takes 300 services for a day and 100 without, and refuses bad input', async () => {
  const many = (length: number) => Array.from({ length }, () => randomUUID());
  expect(await ask(many(300), { date: '2027-03-09' })).toEqual([]);
  for (const [field, query] of [
    ['serviceIds', { serviceIds: many(301).join(), date: '2027-03-09' }],
    ['serviceIds', { serviceIds: many(101).join() }],
    ['serviceIds.0', { serviceIds: 'coupe' }],
    ['serviceIds', {}],
    ['date', { serviceIds: randomUUID(), date: '2027-02-30' }],
    ['dayPart', { serviceIds: randomUUID(), dayPart: 'night' }],
  ]) {
    const { code, body } = await booking.call(route, { query });
    expect([code, Object.keys(body.errors)]).toEqual(['validation_failed', [field]]);
  }
});
