import { z } from 'zod';
import { PLAN_NAMES } from './offers';

export const planSchema = z.enum(PLAN_NAMES, 'Veuillez choisir un abonnement');

export const standingSchema = z
  .enum(['none', 'good', 'grace', 'lapsed'])
  .describe(
    '`none`: never subscribed. `good`: active or on a free month. `grace`: a payment has failed. ' +
      '`lapsed`: unpaid beyond the grace period, or ended. Listed while `good` or `grace`',
  );
export type Standing = z.infer<typeof standingSchema>;

const instant = z.iso.datetime();

export const subscriptionSchema = z.object({
  plan: planSchema,
  status: z.string().describe('Stripe’s own, which may gain values'),
  periodStart: instant,
  periodEnd: instant,
  freeUntil: instant.nullable().describe('The end of the free months, while they run or await'),
  nextPaymentAt: instant.nullable(),
  commitmentEndsAt: instant,
  earliestEndAt: instant.describe('When it would end if it were cancelled now'),
  cancelAt: instant.nullable(),
  endedAt: instant.nullable(),
  graceEndsAt: instant.nullable(),
  amountDueCents: z.int().describe('Of its unpaid invoices'),
  card: z.object({ brand: z.string(), last4: z.string() }).nullable(),
});
export type Subscription = z.infer<typeof subscriptionSchema>;

export const billingAccountSchema = z.object({
  standing: standingSchema,
  subscription: subscriptionSchema.nullable().describe('The latest, even if it has ended'),
});
export type BillingAccount = z.infer<typeof billingAccountSchema>;

export const checkoutSchema = z.object({ url: z.url().describe('Where to send the browser') });
