import { z } from 'zod';

/** The events that carry an entity's state, which its owner can publish again. */
export const STATE_EVENTS = [
  'identity.account.changed',
  'identity.provider.registered',
  'identity.provider-verification.changed',
  'catalogue.establishment.changed',
  'catalogue.service.changed',
  'booking.booking.changed',
  'booking.staff.changed',
  'billing.subscription.changed',
  'billing.placement.changed',
  'billing.payout-account.changed',
  'billing.deposit.changed',
] as const;
export type StateEventName = (typeof STATE_EVENTS)[number];

export const replicaEvents = {
  /** Sent to one owner, for the entities whose ids are above `after` and at most `upTo`. */
  'replica.state.requested': z.object({
    event: z.string().describe('The event to publish again'),
    service: z.string().describe('Who asks, and alone receives the answer'),
    after: z.guid().nullable(),
    upTo: z.guid().nullable(),
    held: z
      .array(z.object({ id: z.guid(), version: z.int(), erased: z.boolean() }))
      .describe('What its replicas hold in that range'),
  }),
};
