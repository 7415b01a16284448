import type Stripe from 'stripe';
import { newId, type Account } from '../account/account';
import { DAY } from '../account/due-at';
import { companionId, type Line, type Order } from '../account/records';
import { chargeShape, paymentIntentShape, setupIntentShape } from '../shapes/payment-shapes';
import { subscriptionShape } from '../shapes/subscription-shape';
import { addCard, type CardName } from './cards';
import { intentOf, issueInvoice, markIntentPaid, markPaid } from './invoicing';
import { openPeriod } from './periods';

type Session = Stripe.Checkout.Session;

interface Sale {
  order: Order;
  line: Line;
  customer: Stripe.Customer;
  card: Stripe.PaymentMethod;
}

export const orderOf = ({ store }: Account, session: Session): Order =>
  store.get('order', companionId('order', session));

export const trialEndOf = ({ trialEnd, trialDays }: Order, now: number): number | undefined =>
  trialDays ? now + trialDays * DAY : trialEnd;

const labelsOf = ({
  description,
  metadata,
}: Order): { description: string | null; metadata: Stripe.Metadata } => ({
  description: description ?? null,
  metadata,
});

function subscribe(account: Account, { order, line, customer, card }: Sale): Partial<Session> {
  const { store, now } = account;
  const trialEnd = trialEndOf(order, now);
  const subscription = store.save(subscriptionShape(customer.id, line, { start: now, end: now }), {
    ...labelsOf(order),
    default_payment_method: card.id,
    ...(trialEnd && {
      status: 'trialing',
      trial_start: now,
      trial_end: trialEnd,
      billing_cycle_anchor: trialEnd,
    }),
  });
  const invoice = openPeriod(account, subscription, 'subscription_create');
  account.emit('customer.subscription.created', subscription);
  markPaid(account, invoice, card);
  return {
    subscription: subscription.id,
    invoice: invoice.id,
    payment_status: trialEnd ? 'no_payment_required' : 'paid',
  };
}

/** A payment with no invoice, which needs no customer. */
function charge(account: Account, session: Session, cardName: CardName): Partial<Session> {
  const { store, now: created } = account;
  const { amount_total, customer } = session;
  const order = orderOf(account, session);
  const card = addCard(account, cardName, null);
  const intent = store.save(
    paymentIntentShape({
      id: newId('pi'),
      amount: amount_total ?? 0,
      created,
      currency: 'eur',
      customer,
    }),
    { ...labelsOf(order), receipt_email: order.receiptEmail ?? null },
  );
  markIntentPaid(account, intent, card);
  store.save(intent, { latest_charge: store.save(chargeShape(intent, card.id)).id });
  return { payment_intent: intent.id, payment_status: 'paid' };
}

function sell(
  account: Account,
  session: Session,
  { order, line, customer, card }: Sale,
): Partial<Session> {
  const { store, now } = account;
  const { description, footer, metadata } = session.invoice_creation?.invoice_data ?? {};
  const period = { start: now, end: now };
  const invoice = issueInvoice(
    account,
    { customer, line, period, reason: 'manual' },
    { description, footer, metadata },
  );
  const intent = intentOf(account, invoice);
  if (intent) store.save(intent, labelsOf(order));
  markPaid(account, invoice, card);
  return { invoice: invoice.id, payment_intent: intent?.id ?? null, payment_status: 'paid' };
}

function fulfil(account: Account, session: Session, cardName: CardName): Partial<Session> {
  if (session.mode === 'payment' && !session.invoice_creation?.enabled) {
    return charge(account, session, cardName);
  }
  const { store } = account;
  const order = orderOf(account, session);
  const customer = store.get('customer', session.customer);
  const card = addCard(account, cardName, session.mode === 'payment' ? null : customer.id);
  if (!order.line) return { setup_intent: store.save(setupIntentShape(card), labelsOf(order)).id };
  const sale = { order, line: order.line, customer, card };
  return session.mode === 'payment' ? sell(account, session, sale) : subscribe(account, sale);
}

/** What follows when a card is accepted on the page. */
export function completeSession(account: Account, session: Session, card: CardName): void {
  account.store.save(session, { ...fulfil(account, session, card), status: 'complete', url: null });
  account.emit('checkout.session.completed', session);
}

export function expireSession(account: Account, session: Session): void {
  account.store.save(session, { status: 'expired', url: null });
  account.emit('checkout.session.expired', session);
}
