import Stripe from 'stripe';
import { z } from 'zod';

const relatedId = z.string().nullish().catch(null);

/** All that is read of an event, whatever the API version of its endpoint: whom it is about. */
const eventSchema = z.object({
  id: z.string(),
  type: z.string(),
  /** The connected account in which it happened. */
  account: z.string().nullish(),
  data: z
    .object({ object: z.object({ id: relatedId, customer: relatedId, payment_intent: relatedId }) })
    .catch({ object: {} }),
});
export type VerifiedEvent = z.infer<typeof eventSchema>;

/** The SDK checks the signature on the very bytes sent, and its age against the real time. */
export function verifiedEvent(
  body: Uint8Array,
  signature: string,
  secret: string | undefined,
): VerifiedEvent | undefined {
  if (!secret) return undefined;
  try {
    return eventSchema.parse(Stripe.webhooks.constructEvent(Buffer.from(body), signature, secret));
  } catch {
    return undefined;
  }
}
