import type { OfferName } from '@belle-heure/contracts';
import type Stripe from 'stripe';
import { secondsOf } from '../stripe/stripe-values';
import type { Purpose } from './checkout.entity';

const RETURNS = {
  'sign-up': { success: '/auth?payment=success&step=5', cancel: '/auth?payment=cancelled' },
  subscription: returnsToTab('subscription'),
  'mise-en-avant': returnsToTab('mise-en-avant'),
};

function returnsToTab(tab: string): { success: string; cancel: string } {
  const path = `/pro/dashboard?tab=${tab}&payment=`;
  return { success: `${path}success`, cancel: `${path}cancelled` };
}

export interface CheckoutRequest {
  providerId: string;
  purpose: Purpose;
  /** What is sold. A page that only takes a card has none. */
  offer?: OfferName;
  referenceId?: string;
  returnTo: keyof typeof RETURNS;
  /** A subscription's first payment waits until then. */
  freeUntil?: Date;
}

interface Context {
  customerId: string;
  /** An invoice must name its buyer, and cannot be mended afterwards. */
  askAddress: boolean;
  siteUrl: string;
  expiresAt: Date;
  line?: Stripe.Checkout.SessionCreateParams.LineItem;
}

export function sessionParams(
  { providerId, purpose, offer, referenceId, returnTo, freeUntil }: CheckoutRequest,
  { customerId, askAddress, siteUrl, expiresAt, line }: Context,
): Stripe.Checkout.SessionCreateParams {
  // Stripe copies a session's metadata to nothing that it creates.
  const metadata = { providerId, ...(offer && { offer }), ...(referenceId && { referenceId }) };
  const byPurpose: Record<Purpose, Stripe.Checkout.SessionCreateParams> = {
    subscription: {
      mode: 'subscription',
      subscription_data: { metadata, ...(freeUntil && { trial_end: secondsOf(freeUntil) }) },
    },
    card: { mode: 'setup', currency: 'eur' },
    placement: { mode: 'payment', invoice_creation: { enabled: true, invoice_data: { metadata } } },
  };
  return {
    ...byPurpose[purpose],
    ...(line && { line_items: [line] }),
    ...(askAddress && {
      billing_address_collection: 'required',
      customer_update: { name: 'auto', address: 'auto' },
    }),
    customer: customerId,
    metadata,
    locale: 'fr',
    allowed_payment_method_types: ['card'],
    expires_at: secondsOf(expiresAt),
    success_url: siteUrl + RETURNS[returnTo].success,
    cancel_url: siteUrl + RETURNS[returnTo].cancel,
  };
}
