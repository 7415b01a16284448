import { bookingClientRoutes, type Availability, type ClientBooking } from '@belle-heure/contracts';
import { Dice, inParallel } from '@belle-heure/demo-data';
import { addDays } from '@belle-heure/locale';
import assert from 'node:assert/strict';
import type { Workload } from '../load/drive';
import type { Site } from '../load/site';
import { availabilityPath, TODAY, type Wanted } from './availability';

const CLIENTS = 300;
const BOOKINGS_PER_SALON = 8;
const CHECKED_AGAIN = 100;

interface Order {
  serviceId: string;
  date: string;
  startsAt: string;
  staffId: string;
  priceCents: number;
}

export interface Bookings {
  workload: Workload;
  /** Throws unless each booking that was acknowledged is stored, replicated and off the offer. */
  verify(): Promise<void>;
}

async function daysOf(site: Site, serviceId: string, from: string, to: string) {
  const reply = await fetch(site.stack.url + availabilityPath(serviceId, from, to));
  return ((await reply.json()) as Availability).days;
}

/** At most one a day in each salon, so that none is refused. */
async function freeTimes(site: Site, services: Wanted[], count: number): Promise<Order[]> {
  const dice = new Dice(count);
  const oneBySalon = new Map(services.map(({ providerId, serviceId }) => [providerId, serviceId]));
  const perSalon = Math.max(BOOKINGS_PER_SALON, Math.ceil(count / oneBySalon.size));
  const serviceIds = [...oneBySalon.values()].slice(0, Math.ceil(count / perSalon));
  const orders = await inParallel(serviceIds, async (serviceId) => {
    const days = await daysOf(site, serviceId, addDays(TODAY, 2), addDays(TODAY, 30));
    const open = dice.shuffle(days.filter(({ slots }) => slots.length > 0));
    return open.slice(0, perSalon).map(({ date, slots }) => {
      const { startsAt, staffIds, priceCents } = dice.pick(slots);
      return { serviceId, date, startsAt, staffId: dice.pick(staffIds), priceCents };
    });
  });
  return dice.shuffle(orders.flat());
}

/** Up to `count` online bookings, each a client's first at that salon. */
export async function bookings(site: Site, services: Wanted[], count: number): Promise<Bookings> {
  const clients = await site.signInSome('user', CLIENTS);
  const orders = await freeTimes(site, services, count);
  const dice = new Dice(0);
  const made = new Map<string, Order>();
  const workload: Workload = () => {
    const order = orders.pop();
    assert(order, 'No free time is left to book.');
    const { serviceId, startsAt, staffId, priceCents } = order;
    return {
      path: bookingClientRoutes.createBooking.path,
      token: dice.pick(clients).token,
      body: { serviceIds: [serviceId], startsAt, staffId, expectedPriceCents: priceCents },
      check(reply) {
        const booking = JSON.parse(reply) as ClientBooking;
        assert.deepEqual(
          [booking.status, booking.startsAt, booking.totalCents],
          ['confirmed', startsAt, priceCents],
        );
        made.set(booking.id, order);
      },
    };
  };
  const verify = async (): Promise<void> => {
    const replicas = ['catalogue', 'billing', 'messaging'].map((name) => `${name}.booking_replica`);
    for (const table of ['booking.booking', ...replicas]) {
      const ids = [...made.keys()];
      const stored = await site.query(`SELECT FROM ${table} WHERE id = ANY ($1)`, [ids]);
      assert.equal(stored.length, made.size, `Bookings are missing from ${table}.`);
    }
    for (const order of [...made.values()].slice(-CHECKED_AGAIN)) {
      const [day] = await daysOf(site, order.serviceId, order.date, order.date);
      const slot = day?.slots.find(({ startsAt }) => startsAt === order.startsAt);
      assert(day && !slot?.staffIds.includes(order.staffId), 'A slot that is taken is on offer.');
    }
  };
  return { workload, verify };
}
