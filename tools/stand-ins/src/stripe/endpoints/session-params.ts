import { z } from 'zod';
import { flag, integer, listOf, metadata, someOf, text, webAddress } from '../api/params';

const labels = { description: text, metadata };
const taxRates = listOf(text, 1);
const message = z.strictObject({ message: z.string().min(1).max(1200) });

const inlinePrice = z.strictObject({
  currency: z.literal('eur'),
  product_data: someOf({ description: text, metadata }).extend({ name: text }),
  unit_amount: integer,
});

const lineItem = z.strictObject({
  price: text.optional(),
  price_data: inlinePrice.optional(),
  quantity: integer.pipe(z.number().min(1)),
  tax_rates: taxRates.optional(),
});

export const newSession = someOf({
  allowed_payment_method_types: listOf(z.literal('card')),
  billing_address_collection: z.enum(['auto', 'required']),
  cancel_url: webAddress,
  client_reference_id: z.string().min(1).max(200),
  currency: z.literal('eur'),
  custom_text: someOf({ submit: message, after_submit: message }),
  customer: text,
  customer_email: z.email(),
  customer_update: someOf({ address: z.enum(['auto', 'never']), name: z.enum(['auto', 'never']) }),
  expires_at: integer,
  invoice_creation: z.strictObject({
    enabled: flag,
    invoice_data: someOf({ ...labels, footer: text }).optional(),
  }),
  line_items: listOf(lineItem, 1),
  locale: z.enum(['auto', 'fr']),
  metadata,
  payment_intent_data: someOf({ ...labels, receipt_email: z.email() }),
  payment_method_collection: z.literal('always'),
  setup_intent_data: someOf(labels),
  submit_type: z.enum(['auto', 'book', 'pay']),
  subscription_data: someOf({
    ...labels,
    default_tax_rates: taxRates,
    trial_end: integer,
    trial_period_days: integer.pipe(z.number().min(1).max(730)),
  }),
}).extend({
  mode: z.enum(['payment', 'setup', 'subscription']),
  success_url: webAddress,
});
export type NewSession = z.infer<typeof newSession>;

/** The parameters that only some modes take. */
export const MODES_OF = {
  invoice_creation: ['payment'],
  line_items: ['payment', 'subscription'],
  payment_intent_data: ['payment'],
  payment_method_collection: ['subscription'],
  setup_intent_data: ['setup'],
  submit_type: ['payment'],
  subscription_data: ['subscription'],
} satisfies Partial<Record<keyof NewSession, NewSession['mode'][]>>;
