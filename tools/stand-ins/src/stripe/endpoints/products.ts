import type Stripe from 'stripe';
import type { z } from 'zod';
import { newId, type Account } from '../account/account';
import { endpoint, retrieval, type Endpoint } from '../api/endpoint';
import { fits, listing } from '../api/paging';
import { flag, mergeMetadata, metadata, someOf, text } from '../api/params';
import { invalid } from '../api/stripe-error';
import { nulls } from '../shapes/nulls';

export const newProduct = someOf({ id: text, description: text, metadata }).extend({ name: text });

export function createProduct(
  { store, now }: Account,
  params: z.infer<typeof newProduct>,
): Stripe.Product {
  const { id = newId('prod'), name, description = null } = params;
  if (store.any(id)) throw invalid('Product already exists.', 'id', 'resource_already_exists');
  return store.save<Stripe.Product>({
    ...nulls('package_dimensions shippable tax_details url'),
    id,
    object: 'product',
    active: true,
    created: now,
    description,
    images: [],
    livemode: false,
    marketing_features: [],
    metadata: mergeMetadata(params.metadata),
    name,
    type: 'service',
    updated: now,
  });
}

export const PRODUCT_ENDPOINTS: Endpoint[] = [
  endpoint('POST /v1/products', newProduct, createProduct),
  retrieval('products', 'product'),
  listing('products', 'product', someOf({ active: flag }), (product, { active }) =>
    fits(active, product.active),
  ),
];
