import { z } from 'zod';
import { route } from '../http/route';
import { checkoutSchema } from './subscription';
import { STRIPE_ERRORS } from './subscription-routes';

export const payoutAccountSchema = z.object({
  status: z
    .enum(['unavailable', 'none', 'unfinished', 'reviewing', 'ready', 'restricted', 'disconnected'])
    .describe('Only `ready` takes deposits. `unavailable`: the site is not set up for them'),
});
export type PayoutAccountView = z.infer<typeof payoutAccountSchema>;
export type PayoutAccountStatus = PayoutAccountView['status'];

export const payoutAccountRoutes = {
  getPayoutAccount: route({
    method: 'GET',
    path: '/api/billing/pro/payout-account',
    summary: 'The establishment’s own Stripe account, as last heard from Stripe',
    access: 'owner',
    response: payoutAccountSchema,
  }),
  checkPayoutAccount: route({
    method: 'POST',
    path: '/api/billing/pro/payout-account/check',
    summary: 'Ask Stripe where the establishment’s own account stands',
    access: 'owner',
    response: payoutAccountSchema,
    errors: STRIPE_ERRORS,
  }),
  openPayoutOnboarding: route({
    method: 'POST',
    path: '/api/billing/pro/payout-account/onboarding',
    summary: 'Open Stripe’s page that begins or resumes the opening of that account',
    access: 'owner',
    status: 201,
    response: checkoutSchema,
    errors: { ...STRIPE_ERRORS, 409: ['deposits_unavailable'] },
  }),
};
