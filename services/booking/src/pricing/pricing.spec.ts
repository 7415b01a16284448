import { bookingClientRoutes, quietPeriodRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused, serviceUnderTest } from '@belle-heure/testing';
import fc from 'fast-check';
import { randomUUID } from 'node:crypto';
import { openSalon, paris, serviceState } from '../../test/salon';
import { bookingService } from '../definition';

const booking = serviceUnderTest(bookingService);

const dynamicPricing = { enabled: true, discountPercentage: 15, minHoursBefore: 24 };
const quiet = (start, end, discountPercentage, weekday = 'tuesday') => ({
  weekday,
  start,
  end,
  discountPercentage,
});

async function discountingSalon(...periods) {
  const salon = await openSalon(booking);
  const save = (list) =>
    booking.call(routes.saveQuietPeriods, { as: salon.owner, body: { periods: list } });
  expect((await save(periods)).status).toBe(200);
  const care = await salon.addService({ priceCents: 4000, dynamicPricing });
  /** A slot's price, then its struck-through price. */
  async function shown(time, serviceIds = care) {
    const slots = await salon.slots(time.slice(0, 5), { serviceIds });
    const slot = slots.find(({ startsAt }) => startsAt === paris(time));
    return [slot.priceCents, slot.referencePriceCents];
  }
  return { ...salon, care, save, shown };
}

describe('a quiet period', () => {
  it('discounts the visits that start in it, in wall time, if their service allows it', async () => {
    const salon = await discountingSalon(quiet('10:00', '11:00', 10));
    for (const day of ['03-09', '03-30']) {
      expect(await salon.shown(`${day} 09:45`)).toEqual([4000, null]);
      expect(await salon.shown(`${day} 10:00`)).toEqual([3600, 4000]);
      expect(await salon.shown(`${day} 10:45`)).toEqual([3600, 4000]);
      expect(await salon.shown(`${day} 11:00`)).toEqual([4000, null]);
    }
    expect(await salon.shown('03-10 10:00')).toEqual([4000, null]);
    expect(await salon.shown('03-09 10:00', salon.cut)).toEqual([2800, null]);
    expect(await salon.shown('03-09 10:00', `${salon.cut},${salon.care}`)).toEqual([6400, 6800]);
  });

  it('never adds to another discount: the largest wins', async () => {
    const salon = await discountingSalon(quiet('09:00', '12:00', 10), quiet('11:00', '12:00', 30));
    booking.setClock(paris('03-09 07:00'));
    expect(await salon.shown('03-09 09:00')).toEqual([3400, 4000]);
    expect(await salon.shown('03-09 11:00')).toEqual([2800, 4000]);
  });

  it('is charged as shown, or the client is asked again', async () => {
    const salon = await discountingSalon(quiet('09:00', '12:00', 33));
    const serviceIds = [salon.care, await salon.addService({ priceCents: 2850, dynamicPricing })];
    const [expectedPriceCents] = await salon.shown('03-09 09:00', serviceIds.join());
    const made = await salon.book('03-09 09:00', { serviceIds, expectedPriceCents });
    expect(made).toMatchObject({
      totalCents: 4590,
      lines: [{ priceCents: 2680 }, { priceCents: 1910 }],
    });

    await salon.save([]);
    expect(await salon.request('03-09 11:00', { serviceIds, expectedPriceCents })).toMatchObject({
      code: 'price_changed',
      body: { priceCents: 6850 },
    });
    expect((await salon.read(made)).totalCents).toBe(4590);
  });

  it('follows a client’s move, in and out', async () => {
    const salon = await discountingSalon(quiet('09:00', '12:00', 25));
    const { id, client: as } = await salon.book('03-09 14:00', { serviceIds: [salon.care] });
    const query = { from: '2027-03-09', to: '2027-03-09' };
    const request = { as, params: { id } };
    const { days } = await booking.ok(bookingClientRoutes.getMoveAvailability, {
      ...request,
      query,
    });
    expect(days[0].slots[0]).toMatchObject({ priceCents: 3000, referencePriceCents: 4000 });
    const move = (time) =>
      booking.ok(bookingClientRoutes.moveBooking, { ...request, body: { startsAt: paris(time) } });
    expect((await move('03-09 09:00')).totalCents).toBe(3000);
    expect((await move('03-10 09:00')).totalCents).toBe(4000);
  });

  it('is refused by field when impossible, and belongs to its establishment’s owner', async () => {
    const periods = [quiet('09:00', '12:00', 10)];
    const salon = await discountingSalon(...periods);
    for (const [period, field] of [
      [quiet('18:00', '09:00', 10), 'end'],
      [quiet('09:00', '12:00', 0), 'discountPercentage'],
      [quiet('09:00', '12:00', 91), 'discountPercentage'],
      [quiet('09:00', '12:00', 10, 'mardi'), 'weekday'],
    ]) {
      expect(Object.keys((await salon.save([period])).body.errors)).toEqual([`periods.0.${field}`]);
    }
    const rival = await booking.tokens.professional();
    expect(await booking.ok(routes.getQuietPeriods, { as: rival })).toEqual({ periods: [] });
    const body = { periods: [quiet('14:00', '15:00', 50)] };
    await expectBadInputRefused(booking, routes.saveQuietPeriods, { as: rival, body });
    expect(await booking.ok(routes.getQuietPeriods, { as: salon.owner })).toEqual({ periods });
  });
});

describe('the struck-through price', () => {
  /** Each change is `[time, priceCents, status?]`; they arrive in the order of `arrival`. */
  async function serviceWithHistory(salon, changes, arrival = [...changes.keys()]) {
    const id = randomUUID();
    for (const index of arrival) {
      const [time, priceCents, status = 'published'] = changes[index];
      const fields = { priceCents, status, dynamicPricing, updatedAt: paris(time) };
      const event = { id, version: index + 1, state: serviceState(salon.id, fields) };
      await booking.receive('catalogue.service.changed', event);
    }
    return id;
  }

  it('is not inflated by a rise until the old price is 30 days gone', async () => {
    const salon = await discountingSalon(quiet('09:00', '10:00', 10), quiet('10:00', '11:00', 50));
    const id = await serviceWithHistory(salon, [
      ['01-04 10:00', 3000],
      ['02-05 10:00', 4000],
    ]);
    booking.setClock(paris('03-07 09:59'));
    expect(await salon.shown('03-16 09:00', id)).toEqual([3600, null]);
    expect(await salon.shown('03-16 10:00', id)).toEqual([2000, 3000]);
    booking.setClock(paris('03-07 10:01'));
    expect(await salon.shown('03-16 09:00', id)).toEqual([3600, 4000]);
  });

  it('is the same whatever the order and repeats of events, and ignores drafts', async () => {
    const salon = await discountingSalon(quiet('09:00', '10:00', 50));
    const changes = [
      ['01-04 10:00', 2200],
      ['01-20 10:00', 3100],
      ['02-10 10:00', 2400, 'draft'],
      ['02-20 10:00', 4000],
    ];
    const orders = fc.shuffledSubarray([0, 1, 2, 3, 1], { minLength: 5 });
    for (const arrival of [[3, 2, 1, 0], ...fc.sample(orders, { seed: 2027, numRuns: 3 })]) {
      const id = await serviceWithHistory(salon, changes, arrival);
      expect(await salon.shown('03-09 09:00', id)).toEqual([2000, 3100]);
    }
  });
});
