import type Stripe from 'stripe';
import type { Account } from '../account/account';
import { companionId } from '../account/records';
import { invoiceShape, type Bill } from '../shapes/invoice-shape';
import { invoicePaymentShape, paymentIntentShape } from '../shapes/payment-shapes';

export const subscriptionOf = (
  { store }: Account,
  invoice: Stripe.Invoice,
): Stripe.Subscription | undefined =>
  store.find('subscription', invoice.parent?.subscription_details?.subscription);

/** An invoice for nothing has no payment. */
export const intentOf = (
  { store }: Account,
  invoice: Stripe.Invoice,
): Stripe.PaymentIntent | undefined => store.find('payment_intent', companionId('pi', invoice));

export function issueInvoice(
  account: Account,
  bill: Bill,
  details?: Partial<Stripe.Invoice>,
): Stripe.Invoice {
  const { store, now } = account;
  const { id: customer, invoice_prefix, next_invoice_sequence: sequence = 1 } = bill.customer;
  const number = `${invoice_prefix}-${String(sequence).padStart(4, '0')}`;
  store.save(bill.customer, { next_invoice_sequence: sequence + 1 });
  const invoice = store.save(invoiceShape(account, bill, number), details);
  if (bill.subscription) store.save(bill.subscription, { latest_invoice: invoice.id });
  if (invoice.total > 0) {
    const { total: amount, currency } = invoice;
    const id = companionId('pi', invoice);
    store.save(paymentIntentShape({ id, amount, created: now, currency, customer }));
    store.save(invoicePaymentShape(invoice, id));
  }
  account.emit('invoice.finalized', invoice);
  return invoice;
}

export function markIntentPaid(
  { store }: Account,
  intent: Stripe.PaymentIntent,
  card?: Stripe.PaymentMethod,
): void {
  store.save(intent, {
    status: 'succeeded',
    amount_received: intent.amount,
    payment_method: card?.id ?? null,
  });
}

/** Paying its latest invoice puts a subscription back in order. */
export function markPaid(
  account: Account,
  invoice: Stripe.Invoice,
  card?: Stripe.PaymentMethod,
): void {
  const { store, now } = account;
  const intent = intentOf(account, invoice);
  if (intent) {
    markIntentPaid(account, intent, card);
    store.save(store.get('invoice_payment', companionId('inpay', invoice)), {
      status: 'paid',
      amount_paid: invoice.total,
      status_transitions: { canceled_at: null, paid_at: now },
    });
  }
  store.save(invoice, {
    status: 'paid',
    amount_paid: invoice.total,
    amount_remaining: 0,
    attempted: true,
    attempt_count: intent ? Math.max(invoice.attempt_count, 1) : 0,
    next_payment_attempt: null,
    status_transitions: { ...invoice.status_transitions, paid_at: now },
  });
  account.emit('invoice.paid', invoice);
  const subscription = subscriptionOf(account, invoice);
  if (subscription?.latest_invoice !== invoice.id) return;
  if (subscription.status === 'incomplete' || subscription.status === 'past_due') {
    account.emit('customer.subscription.updated', store.save(subscription, { status: 'active' }));
  }
}

export function voidInvoice(account: Account, invoice: Stripe.Invoice): void {
  const { store, now } = account;
  const intent = intentOf(account, invoice);
  if (intent) {
    store.save(intent, { status: 'canceled', canceled_at: now });
    store.save(store.get('invoice_payment', companionId('inpay', invoice)), {
      status: 'canceled',
      status_transitions: { canceled_at: now, paid_at: null },
    });
  }
  store.save(invoice, {
    status: 'void',
    next_payment_attempt: null,
    status_transitions: { ...invoice.status_transitions, voided_at: now },
  });
  account.emit('invoice.voided', invoice);
}
