import { expect } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Account } from '../../support/site-api';
import { availabilityPath, freeSlots } from './free-slots';
import type { ProductionSite } from './production-site';

const VISITORS = 4;
const PAUSE_MS = 100;

export interface Tally {
  requests: number;
  bookings: number;
}

/** Between them, they reach every part. */
const readsOf = (serviceId: string): string[] => [
  '/auth/v1/user',
  `/api/catalogue/services/${serviceId}`,
  availabilityPath(serviceId),
  '/api/billing/invoices',
  '/api/messaging/unread-count',
  `/services/${serviceId}`,
];

/**
 * Clients read, book and cancel without pause while `work` runs, and never try twice. No request may
 * fail, and the database must hold as many bookings as were accepted.
 */
export async function underTraffic(
  site: ProductionSite,
  work: () => Promise<void>,
): Promise<Tally> {
  const { salon, serviceId } = await site.openSalon();
  const slots = await freeSlots(site.api, serviceId);
  const clients = await Promise.all(
    Array.from({ length: VISITORS }, () => site.api.createClient()),
  );
  const tally = { requests: 0, bookings: 0 };
  const failures: string[] = [];
  let working = true;

  async function visit({ token, firstName, lastName, phone }: Account, startsAt: string) {
    // Rate limits are on, and count by address. These are set aside for documentation.
    const address = `198.51.100.${tally.requests % 250}`;
    const send = async (path: string, body?: object): Promise<string> => {
      tally.requests++;
      const reply = await fetch(site.url + path, {
        method: body ? 'POST' : 'GET',
        headers: {
          authorization: `Bearer ${token}`,
          'x-forwarded-for': address,
          ...(body && { 'content-type': 'application/json' }),
        },
        body: JSON.stringify(body),
      });
      const text = await reply.text();
      if (!reply.ok) throw new Error(`${path}: ${reply.status} ${text}`);
      return text;
    };
    for (const path of readsOf(serviceId)) await send(path);
    const booking = { serviceIds: [serviceId], startsAt, contact: { firstName, lastName, phone } };
    const { id } = JSON.parse(await send('/api/booking/bookings', booking));
    tally.bookings++;
    await send(`/api/booking/bookings/${id}/cancel`, {});
  }

  const visitors = clients.map(async (client, index) => {
    while (working) {
      await visit(client, slots[index]!).catch(({ message, cause }) => {
        failures.push(cause ? `${message} (${cause})` : message);
      });
      await sleep(PAUSE_MS);
    }
  });
  try {
    await work();
  } finally {
    working = false;
    await Promise.all(visitors);
  }

  expect(failures).toEqual([]);
  expect(tally.bookings).toBeGreaterThanOrEqual(VISITORS);
  const stored = `SELECT FROM booking.booking WHERE provider_id = '${salon.id}'`;
  expect(await site.query('booking', stored)).toHaveLength(tally.bookings);
  return tally;
}
