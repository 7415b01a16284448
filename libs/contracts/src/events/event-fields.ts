import { z } from 'zod';
import { idSchema } from '../http/fields';

/** An entity as its owner holds it at `version`. A null state is the tombstone of an erased one. */
export function entityState<State extends z.ZodType>(
  state: State,
): z.ZodObject<{ id: typeof idSchema; version: z.ZodInt; state: z.ZodNullable<State> }> {
  return z.object({ id: idSchema, version: z.int(), state: state.nullable() });
}

/** A secret encrypted to messaging's key, since every service can read the queues. */
export const sealedSchema = z.string();

/** A link to mail to one address. `id` is the request's own, and is the same in a repeat. */
export const linkRequestSchema = z.object({
  id: idSchema,
  email: z.string(),
  sealedToken: sealedSchema,
  expiresAt: z.iso.datetime().describe('After this the link is dead, and not worth sending'),
});
export type LinkRequest = z.infer<typeof linkRequestSchema>;
