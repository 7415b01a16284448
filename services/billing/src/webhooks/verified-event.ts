import { ApiError } from '@belle-heure/service-kit';
import Stripe from 'stripe';
import { z } from 'zod';

const relatedId = z.string().nullish().catch(null);

/** All that is read of an event, whatever the API version of its endpoint: whom it is about. */
const eventSchema = z.object({
  id: z.string(),
  type: z.string(),
  data: z
    .object({ object: z.object({ customer: relatedId, payment_intent: relatedId }) })
    .catch({ object: {} }),
});
export type VerifiedEvent = z.infer<typeof eventSchema>;

/** The SDK checks the signature on the very bytes sent, and its age against the real time. */
export function verifiedEvent(body: Uint8Array, signature: string, secret: string): VerifiedEvent {
  try {
    return eventSchema.parse(Stripe.webhooks.constructEvent(Buffer.from(body), signature, secret));
  } catch {
    throw new ApiError(400, 'bad_signature', 'La signature de cet événement est invalide.');
  }
}
