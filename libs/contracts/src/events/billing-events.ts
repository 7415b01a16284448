import { z } from 'zod';
import { depositPaymentSchema } from '../billing/deposit-payment';
import { placementScopeSchema } from '../billing/placement';
import { standingSchema } from '../billing/subscription';
import { billingNoticeSchema } from './billing-notice';
import { idSchema } from '../http/fields';
import { entityState } from './event-fields';

export const billingEvents = {
  /** A placement that has been paid for. It is never erased: it ends. */
  'billing.placement.changed': z.object({
    id: idSchema,
    version: z.int(),
    state: z.object({
      providerId: idSchema,
      scope: placementScopeSchema,
      /** A commune's code, a category's slug, or nothing for the home page. */
      target: z.string(),
      startsAt: z.iso.datetime(),
      endsAt: z.iso.datetime(),
    }),
  }),

  /** `id` is the establishment's. */
  'billing.subscription.changed': entityState(z.object({ standing: standingSchema })),

  /** `id` is the establishment's. `ready`: its own Stripe account can take a deposit now. */
  'billing.payout-account.changed': entityState(z.object({ ready: z.boolean() })),

  /** `id` is the booking's. A deposit is an accounting record, and is never erased. */
  'billing.deposit.changed': z.object({
    id: idSchema,
    version: z.int(),
    state: depositPaymentSchema.extend({
      providerId: idSchema,
      accountId: idSchema.nullable(),
      late: z.boolean().describe('Paid once its slot was gone'),
      news: z.enum(['refunded', 'refund-failed']).nullable().describe('What this version tells'),
    }),
  }),

  'billing.notice.issued': billingNoticeSchema,
};
