import type Stripe from 'stripe';
import { z } from 'zod';
import { newId, type Account } from '../account/account';
import { endpoint, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { flag, integer, listOf, mergeMetadata, metadata, someOf, text } from '../api/params';
import { invalid } from '../api/stripe-error';
import { nulls } from '../shapes/nulls';
import { createProduct, newProduct } from './products';

const newPrice = someOf({
  lookup_key: text,
  transfer_lookup_key: flag,
  metadata,
  nickname: text,
  product: text,
  product_data: newProduct.omit({ description: true }),
  recurring: z.strictObject({
    interval: z.enum(['day', 'week', 'month', 'year']),
    interval_count: integer.pipe(z.number().min(1).max(36)).default(1),
  }),
  tax_behavior: z.enum(['inclusive', 'exclusive', 'unspecified']),
}).extend({ currency: z.literal('eur'), unit_amount: integer });

export function createPrice(account: Account, params: z.infer<typeof newPrice>): Stripe.Price {
  const { store, now } = account;
  const { currency, unit_amount, lookup_key = null, nickname = null, recurring } = params;
  if (!params.product === !params.product_data)
    throw invalid('Give either product or product_data.', 'product');
  const holder = store.all('price').find((price) => lookup_key && price.lookup_key === lookup_key);
  if (holder && !params.transfer_lookup_key) {
    throw invalid(`A price (${holder.id}) already uses that lookup key.`, 'lookup_key');
  }
  const product = params.product_data
    ? createProduct(account, params.product_data)
    : store.get('product', params.product ?? null, 'product');
  if (holder) store.save(holder, { lookup_key: null });
  return store.save<Stripe.Price>({
    ...nulls('custom_unit_amount tiers_mode transform_quantity unit_amount_decimal'),
    id: newId('price'),
    object: 'price',
    active: true,
    billing_scheme: 'per_unit',
    created: now,
    currency,
    livemode: false,
    lookup_key,
    metadata: mergeMetadata(params.metadata),
    nickname,
    product: product.id,
    recurring: recurring
      ? { ...recurring, ...nulls('meter trial_period_days'), usage_type: 'licensed' }
      : null,
    tax_behavior: params.tax_behavior ?? 'unspecified',
    type: recurring ? 'recurring' : 'one_time',
    unit_amount,
  });
}

export const PRICE_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/prices', newPrice, createPrice),
  endpoint('POST /v1/prices/:id', someOf({ active: flag }), ({ store }, changes, id) =>
    store.save(store.get('price', id), changes),
  ),
  retrieval('prices', 'price'),
  listing(
    'prices',
    'price',
    someOf({ active: flag, lookup_keys: listOf(text, 10), product: text }),
    (price, { active, lookup_keys, product }) =>
      fits(active, price.active) &&
      fits(product, price.product) &&
      (lookup_keys?.includes(price.lookup_key ?? '') ?? true),
  ),
];
