import { bookingClientRoutes, type Availability } from '@belle-heure/contracts';
import { Dice } from '@belle-heure/demo-data';
import { addDays, DEFAULT_TIME_ZONE, wallTimeIn } from '@belle-heure/locale';
import assert from 'node:assert/strict';
import { BENCH_START } from '../data-set/model';
import type { Workload } from '../load/drive';
import type { Site } from '../load/site';

export const TODAY = wallTimeIn(BENCH_START, DEFAULT_TIME_ZONE).date;
const SAMPLE = 5000;

export interface Wanted {
  serviceId: string;
  providerId: string;
  listPriceCents: number;
}

/** Services in proportion to their bookings, so that busy agendas are asked for most. */
export async function wantedServices(site: Site): Promise<Wanted[]> {
  const [{ share } = { share: 100 }] = await site.query<{ share: number }>(
    `SELECT 100.0 * ${SAMPLE} / reltuples AS share FROM pg_class WHERE oid = 'booking.booking'::regclass`,
  );
  return site.query(
    `SELECT lines -> 0 ->> 'serviceId' AS "serviceId", provider_id AS "providerId",
       (lines -> 0 ->> 'listPriceCents')::int AS "listPriceCents"
     FROM booking.booking TABLESAMPLE BERNOULLI ($1) REPEATABLE (1) ORDER BY md5(id::text)`,
    [share],
  );
}

/** A Tuesday to Saturday of the coming weeks, when every salon is open. */
export function openDay(dice: Dice, weeks = 4): string {
  return addDays(TODAY, 7 * dice.roll(weeks) + 1 + dice.roll(5));
}

export function availabilityPath(serviceId: string, from: string, to: string): string {
  return `${bookingClientRoutes.getAvailability.path}?serviceIds=${serviceId}&from=${from}&to=${to}`;
}

/** The slots of `length` days, for a salon's three staff. */
export function availability(services: Wanted[], length: number): Workload {
  const dice = new Dice(length);
  return () => {
    const { serviceId, listPriceCents } = dice.pick(services);
    const from = openDay(dice, length === 1 ? 4 : 1);
    return {
      path: availabilityPath(serviceId, from, addDays(from, length - 1)),
      check(reply) {
        const { days, staff } = JSON.parse(reply) as Availability;
        assert.deepEqual([staff.length, days.length, days[0]?.date], [3, length, from]);
        assert(days.some(({ slots, fullParts }) => slots.length > 0 || fullParts));
        for (const { date, slots } of days) {
          for (const { startsAt, priceCents, staffIds } of slots) {
            assert(startsAt.startsWith(date) && staffIds.length > 0);
            assert(priceCents === listPriceCents || (date <= addDays(TODAY, 1) && priceCents > 0));
          }
        }
      },
    };
  };
}
