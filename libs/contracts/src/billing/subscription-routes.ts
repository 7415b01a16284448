import { z } from 'zod';
import { clearable, line } from '../http/fields';
import { route } from '../http/route';
import { billingAccountSchema, checkoutSchema, planSchema } from './subscription';

export const STRIPE_ERRORS = { 503: ['payment_unavailable'] };

export const subscriptionRoutes = {
  getSubscription: route({
    method: 'GET',
    path: '/api/billing/pro/subscription',
    summary: 'The establishment’s subscription, as last heard from Stripe',
    access: 'owner',
    response: billingAccountSchema,
  }),
  subscribe: route({
    method: 'POST',
    path: '/api/billing/pro/subscription/checkout',
    summary: 'Open a payment page for a plan',
    access: 'owner',
    body: z.object({
      plan: planSchema,
      referralCode: clearable(line(40)).optional(),
      returnTo: z.enum(['sign-up', 'dashboard']).default('sign-up'),
    }),
    status: 201,
    response: checkoutSchema,
    errors: { ...STRIPE_ERRORS, 409: ['already_subscribed'] },
  }),
  changeCard: route({
    method: 'POST',
    path: '/api/billing/pro/subscription/card',
    summary: 'Open a page that takes another card, which then pays whatever is due',
    access: 'owner',
    status: 201,
    response: checkoutSchema,
    errors: { ...STRIPE_ERRORS, 409: ['no_subscription'] },
  }),
  cancelSubscription: route({
    method: 'POST',
    path: '/api/billing/pro/subscription/cancellation',
    summary: 'End the subscription at the later of its period’s end and its commitment’s',
    access: 'owner',
    response: billingAccountSchema,
    errors: { ...STRIPE_ERRORS, 409: ['no_subscription'] },
  }),
  keepSubscription: route({
    method: 'DELETE',
    path: '/api/billing/pro/subscription/cancellation',
    summary: 'Withdraw a cancellation that has not taken effect',
    access: 'owner',
    response: billingAccountSchema,
    errors: { ...STRIPE_ERRORS, 409: ['no_subscription'] },
  }),
  confirmPayments: route({
    method: 'POST',
    path: '/api/billing/pro/checkouts/confirm',
    summary: 'Ask Stripe what became of the establishment’s payment pages, and act on its word',
    access: 'owner',
    response: billingAccountSchema,
    errors: STRIPE_ERRORS,
  }),
};
