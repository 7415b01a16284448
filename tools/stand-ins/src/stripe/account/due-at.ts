import type { Stored } from './records';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** When the passing of time alone next changes a record, if it ever does. */
export function dueAt(record: Stored): number | undefined {
  switch (record.object) {
    case 'checkout.session':
      return record.status === 'open' ? record.expires_at : undefined;
    case 'subscription':
      return record.status === 'canceled' ? undefined : record.items.data[0]?.current_period_end;
    case 'invoice':
      return record.next_payment_attempt ?? undefined;
    case 'answer':
      return record.created + DAY;
    default:
      return undefined;
  }
}
