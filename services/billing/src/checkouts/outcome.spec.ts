import type Stripe from 'stripe';
import { outcomeOf } from './outcome';

const delayed = { status: 'complete', payment_status: 'unpaid' };

it.each([
  [{ status: 'open', payment_status: 'no_payment_required' }, 'open'],
  [{ status: 'expired', payment_status: 'unpaid' }, 'abandoned'],
  [{ status: 'complete', payment_status: 'paid' }, 'fulfilled'],
  [{ status: 'complete', payment_status: 'no_payment_required' }, 'fulfilled'],
  [{ ...delayed, payment_intent: { status: 'processing' } }, 'processing'],
  [{ ...delayed, payment_intent: { status: 'requires_payment_method' } }, 'abandoned'],
  [{ ...delayed, subscription: { status: 'incomplete' } }, 'processing'],
  [{ ...delayed, subscription: { status: 'incomplete_expired' } }, 'abandoned'],
  [{ status: 'complete', payment_status: 'something_new' }, 'processing'],
  [{ status: 'something_new', payment_status: 'paid' }, 'open'],
])('takes %j as %s', (session, outcome) => {
  expect(outcomeOf(session as Stripe.Checkout.Session)).toBe(outcome);
});
