import { z } from 'zod';
import { companionId } from '../account/records';
import type { Store } from '../account/store';
import { listShape } from './paging';
import { listOf } from './params';

const EXPANDABLE = new Set([
  'charge',
  'customer',
  'default_payment_method',
  'default_price',
  'invoice',
  'latest_charge',
  'latest_invoice',
  'payment_intent',
  'payment_method',
  'payments',
  'price',
  'product',
  'setup_intent',
  'subscription',
]);

export const expansions = z.object({
  expand: listOf(
    z
      .string()
      .transform((path) => path.split('.'))
      .refine((steps) => steps.length <= 4, 'at most 4 levels can be expanded')
      .refine((steps) => EXPANDABLE.has(steps.at(-1) ?? ''), 'this property cannot be expanded'),
  ).default([]),
});

function resolve(store: Store, parent: Record<string, unknown>, field: string): unknown {
  const value = parent[field];
  // An invoice has no such field until it is asked for.
  if (field === 'payments' && parent.object === 'invoice' && value === undefined) {
    const payment = store.find('invoice_payment', companionId('inpay', String(parent.id)));
    return listShape('/v1/invoice_payments', payment ? [payment] : []);
  }
  if (typeof value !== 'string' || !EXPANDABLE.has(field)) return value;
  return store.any(value) ?? { id: value, object: field, deleted: true };
}

/** A copy of `value` in which the ids along the path are replaced by their records. */
export function expand(store: Store, value: unknown, path: string[]): unknown {
  const [field, ...rest] = path;
  if (field === undefined || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => expand(store, item, path));
  const parent = value as Record<string, unknown>;
  return { ...parent, [field]: expand(store, resolve(store, parent, field), rest) };
}
