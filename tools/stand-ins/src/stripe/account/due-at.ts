import type { Stored } from './records';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** When the passing of time alone next changes a record, if it ever does. */
export function dueAt(record: Stored): number | undefined {
  if (record.object === 'checkout.session' && record.status === 'open') return record.expires_at;
  if (record.object === 'subscription' && record.status !== 'canceled') {
    return record.items.data[0]?.current_period_end;
  }
  if (record.object === 'invoice') return record.next_payment_attempt ?? undefined;
  return record.object === 'answer' ? record.created + DAY : undefined;
}
