import type Stripe from 'stripe';
import { z } from 'zod';
import { newId } from '../account/account';
import { endpoint, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { flag, mergeMetadata, metadata, someOf, text } from '../api/params';
import { nulls } from '../shapes/nulls';

const newTaxRate = someOf({
  country: z.string().length(2),
  description: text,
  jurisdiction: text,
  metadata,
  tax_type: z.literal('vat'),
}).extend({
  display_name: text,
  inclusive: flag,
  percentage: text.transform(Number).pipe(z.number().min(0).max(100)),
});

export const TAX_RATE_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/tax_rates', newTaxRate, ({ store, now }, params) =>
    store.save<Stripe.TaxRate>({
      ...nulls(`country description effective_percentage flat_amount jurisdiction
        jurisdiction_level rate_type state tax_type`),
      ...params,
      id: newId('txr'),
      object: 'tax_rate',
      active: true,
      created: now,
      livemode: false,
      metadata: mergeMetadata(params.metadata),
    }),
  ),
  retrieval('tax_rates', 'tax_rate'),
  listing(
    'tax_rates',
    'tax_rate',
    someOf({ active: flag, inclusive: flag }),
    (rate, { active, inclusive }) => fits(active, rate.active) && fits(inclusive, rate.inclusive),
  ),
];
