import type { PlanName } from '@belle-heure/contracts';
import type Stripe from 'stripe';
import { numberKeyOf } from '../invoices/number-key';
import { OFFER_NAMES } from '../stripe/price-list';
import { dateOf, dateOrNull, idOf } from '../stripe/stripe-values';
import type { Payment } from './payment.entity';

export type InvoiceFigures = Omit<Payment, 'refundedCents' | 'hasRefunds' | 'mark'>;

/** Null for a draft, and for an invoice that the site did not cause. `plans` is by subscription. */
export function paymentOf(
  invoice: Stripe.Invoice,
  providerId: string,
  plans: Map<string, PlanName>,
): InvoiceFigures | null {
  const { id, status, metadata, status_transitions: transitions } = invoice;
  const subscriptionId = idOf(invoice.parent?.subscription_details?.subscription);
  const offer = subscriptionId
    ? plans.get(subscriptionId)
    : OFFER_NAMES.find((name) => name === metadata?.offer && metadata.providerId === providerId);
  if (!offer || !status || status === 'draft') return null;
  const settled = invoice.payments?.data.find((attempt) => attempt.status === 'paid');
  return {
    id,
    providerId,
    kind: subscriptionId ? 'subscription' : 'placement',
    offer,
    subscriptionId,
    referenceId: metadata?.referenceId ?? null,
    status,
    number: invoice.number,
    numberKey: numberKeyOf(invoice.number),
    amountCents: invoice.total,
    vatCents: (invoice.total_taxes ?? []).reduce((sum, { amount }) => sum + amount, 0),
    dueCents: status === 'open' ? invoice.amount_remaining : 0,
    issuedAt: dateOf(transitions.finalized_at ?? invoice.created),
    paidAt: dateOrNull(transitions.paid_at),
    hostedUrl: invoice.hosted_invoice_url ?? null,
    pdfUrl: invoice.invoice_pdf ?? null,
    paymentIntentId: idOf(settled?.payment.payment_intent),
  };
}

/** A pending refund counts: the money has left, and comes back only if the refund fails. */
export function refundedCents(refunds: Stripe.Refund[]): number {
  return refunds
    .filter(({ status }) => status !== 'failed' && status !== 'canceled')
    .reduce((sum, { amount }) => sum + amount, 0);
}
