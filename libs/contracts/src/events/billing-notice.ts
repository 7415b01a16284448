import { z } from 'zod';
import { placementScopeSchema as scope } from '../billing/placement';
import { planSchema } from '../billing/subscription';
import { idSchema } from '../http/fields';

const instant = z.iso.datetime();

/** `id` is the notice's own, and is the same in a repeat. */
const notice = z.object({ id: idSchema, providerId: idSchema });

/** Something that the establishment's owner must be told, once. */
export const billingNoticeSchema = z.discriminatedUnion('kind', [
  notice.extend({
    kind: z.literal('subscribed'),
    plan: planSchema,
    commitmentEndsAt: instant,
    freeUntil: instant.nullable(),
  }),
  notice.extend({
    kind: z.literal('payment-failed'),
    amountDueCents: z.int(),
    graceEndsAt: instant,
  }),
  notice.extend({ kind: z.literal('lapsed') }),
  notice.extend({ kind: z.literal('recovered') }),
  notice.extend({ kind: z.literal('cancellation-scheduled'), cancelAt: instant }),
  notice.extend({ kind: z.literal('ended') }),
  notice.extend({
    kind: z.literal('placement-started'),
    scope,
    startsAt: instant,
    endsAt: instant,
  }),
  notice.extend({ kind: z.literal('placement-refunded'), scope, amountCents: z.int() }),
  /** To the referrer, once the month is applied. */
  notice.extend({ kind: z.literal('referral-rewarded'), freeUntil: instant }),
]);
export type BillingNotice = z.infer<typeof billingNoticeSchema>;
