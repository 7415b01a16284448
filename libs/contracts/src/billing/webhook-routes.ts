import { z } from 'zod';
import { route } from '../http/route';
import { STRIPE_ERRORS } from './subscription-routes';

export const webhookRoutes = {
  receiveStripeEvent: route({
    method: 'POST',
    path: '/api/billing/webhooks/stripe',
    summary: 'Stripe’s events, believed only with its signature',
    access: 'public',
    headers: z.object({ 'stripe-signature': z.string().optional() }),
    upload: {
      types: ['application/json'],
      maxBytes: 256 * 1024,
      tooLarge: 'Cet événement est trop volumineux.',
      webhook: true,
    },
    response: z.object({ received: z.literal(true) }),
    errors: { ...STRIPE_ERRORS, 400: ['bad_signature'] },
  }),
};
