import type { EventData } from '@belle-heure/contracts';
import type { EntityManager } from 'typeorm';
import { HOUR_MS } from '../availability/ranges';

const REFERENCE_DAYS = 30;

/** Each version has a row, dated by catalogue, so the order and delay of events do not matter. */
export async function recordPrice(
  manager: EntityManager,
  { id, version, state }: EventData<'catalogue.service.changed'>,
): Promise<void> {
  if (!state) return;
  await manager.query(
    `INSERT INTO booking.price_history (service_id, version, since, price_cents)
     VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
    [id, version, state.updatedAt, state.status === 'published' ? state.priceCents : null],
  );
}

export function referencePeriodStart(now: Date): Date {
  return new Date(now.getTime() - REFERENCE_DAYS * 24 * HOUR_MS);
}

/**
 * A column holding the lowest price of the service replica `r` since the parameter `since`,
 * counting the price that was in force at that instant.
 */
export function lowestPriceColumn(since: `$${number}`): string {
  return `(
    SELECT min(price_cents) FROM booking.price_history
    WHERE service_id = r.id AND version >= (
      SELECT coalesce(max(version), 0) FROM booking.price_history
      WHERE service_id = r.id AND since <= ${since})
  ) AS "lowestPriceCents"`;
}
