import type Stripe from 'stripe';
import { newId, type Account } from '../account/account';
import { companionId } from '../account/records';
import { invalid } from '../api/stripe-error';
import { nulls } from '../shapes/nulls';

export const CARD_NAMES = ['visa', 'mastercard', 'declined', 'fails-at-renewal'] as const;
export type CardName = (typeof CARD_NAMES)[number];

export const CARDS: Record<CardName, { brand: 'visa' | 'mastercard'; last4: string }> = {
  visa: { brand: 'visa', last4: '4242' },
  mastercard: { brand: 'mastercard', last4: '4444' },
  declined: { brand: 'visa', last4: '0002' },
  'fails-at-renewal': { brand: 'visa', last4: '0341' },
};

export const isFailing = ({ store }: Account, card: Stripe.PaymentMethod): boolean =>
  store.find('failing_card', companionId('failing', card)) !== undefined;

/** Whether the card is refused when it is charged in its holder's absence. */
export function setFailing({ store }: Account, card: Stripe.PaymentMethod, failing: boolean): void {
  const id = companionId('failing', card);
  const mark = store.find('failing_card', id);
  if (failing && !mark) store.save({ id, object: 'failing_card' });
  if (!failing && mark) store.remove(mark);
}

export const cardsOf = ({ store }: Account, customer: string): Stripe.PaymentMethod[] =>
  store.all('payment_method').filter((card) => card.customer === customer);

/** The card that a request names, which must be the customer's. */
export function cardOf(
  account: Account,
  customer: string,
  id: string,
  param: string,
): Stripe.PaymentMethod {
  const card = account.store.get('payment_method', id, param);
  if (card.customer === customer) return card;
  throw invalid(`The payment method ${id} is not attached to this customer.`, param);
}

/** With no customer, the card serves once. */
export function addCard(
  account: Account,
  name: CardName,
  customer: string | null,
): Stripe.PaymentMethod {
  const { brand, last4 } = CARDS[name];
  const card = account.store.save<Stripe.PaymentMethod>({
    id: newId('pm'),
    object: 'payment_method',
    billing_details: nulls('address email name phone tax_id'),
    card: {
      ...nulls('checks generated_from networks regulated_status three_d_secure_usage wallet'),
      brand,
      country: 'FR',
      display_brand: brand,
      exp_month: 12,
      exp_year: new Date(account.now * 1000).getUTCFullYear() + 4,
      funding: 'credit',
      last4,
    },
    created: account.now,
    customer,
    customer_account: null,
    livemode: false,
    metadata: {},
    type: 'card',
  });
  setFailing(account, card, name === 'fails-at-renewal');
  return card;
}
