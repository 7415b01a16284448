import { z } from 'zod';

export const faultsSchema = z.strictObject({
  /** The API answers 503. The pages and the webhooks go on. */
  down: z.boolean().optional(),
  /** A call that changes something takes effect, and is answered 503. */
  loseAnswers: z.boolean().optional(),
  /** Events wait, and leave when this is lifted. */
  holdEvents: z.boolean().optional(),
  /** The events that are waiting leave newest first. */
  reverseEvents: z.boolean().optional(),
  /** Each event is sent this many times at once. */
  eventCopies: z.int().min(1).max(10).optional(),
  /** Events are lost for good: all of them, or those of these types. */
  dropEvents: z.union([z.boolean(), z.array(z.string())]).optional(),
});

/** The ways in which a test can make Stripe misbehave. */
export type StripeFaults = z.infer<typeof faultsSchema>;
