import type Stripe from 'stripe';
import { newId, OWN_ORIGIN } from '../account/account';
import { DAY } from '../account/due-at';
import { nulls } from './nulls';

export function sessionShape(
  mode: Stripe.Checkout.Session.Mode,
  now: number,
): Stripe.Checkout.Session {
  const id = newId('cs_test');
  return {
    id,
    object: 'checkout.session',
    automatic_tax: { ...nulls('liability provider status'), enabled: false },
    created: now,
    custom_fields: [],
    custom_text: nulls('after_submit shipping_address submit terms_of_service_acceptance'),
    expires_at: now + DAY,
    livemode: false,
    metadata: {},
    mode,
    payment_method_types: ['card'],
    payment_status: mode === 'setup' ? 'no_payment_required' : 'unpaid',
    shipping_options: [],
    status: 'open',
    url: `${OWN_ORIGIN}/stripe/checkout/${id}`,
    ...nulls(`adaptive_pricing after_expiration allow_promotion_codes allowed_payment_method_types
      amount_subtotal amount_total billing_address_collection cancel_url client_reference_id
      client_secret collected_information consent consent_collection currency currency_conversion
      customer customer_account customer_creation customer_details customer_email discounts
      integration_identifier invoice invoice_creation locale managed_payments origin_context
      payment_intent payment_link payment_method_collection payment_method_configuration_details
      payment_method_options permissions recovered_from saved_payment_method_options setup_intent
      shipping_address_collection shipping_cost submit_type subscription success_url total_details
      ui_mode wallet_options`),
  };
}
