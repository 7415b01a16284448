import { ApiError } from '@belle-heure/service-kit/process';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { REFUND_OUTCOMES } from './billing/refunding';
import { ACCOUNT_CHANGES } from './connect/account-changes';
import { SECRET_KEY } from './credentials';
import { faultsSchema } from './faults';
import type { StripeStandIn } from './stripe-stand-in';

const cardsSchema = z.strictObject({ email: z.string(), failing: z.boolean() });
const accountSchema = z.strictObject({ providerId: z.string(), change: z.enum(ACCOUNT_CHANGES) });
const refundsSchema = z.strictObject({
  providerId: z.string(),
  outcome: z.enum(REFUND_OUTCOMES).optional(),
});

/** For a test in another process: see `StripeControls`. The key keeps web pages from calling them. */
export function addControlRoutes(server: FastifyInstance, stripe: StripeStandIn): void {
  const control = (name: string, act: (body: unknown) => void | Promise<void>): void => {
    server.post(`/stripe/controls/${name}`, { logLevel: 'warn' }, async (request, reply) => {
      if (request.headers.authorization !== `Bearer ${SECRET_KEY}`) {
        throw new ApiError(401, 'wrong_key', 'La clé du simulateur est requise.');
      }
      try {
        await act(request.body);
        return await reply.code(204).send();
      } catch (error) {
        return reply.code(400).send(String(error));
      }
    });
  };
  control('delivered', () => stripe.delivered());
  control('faults', (body) => stripe.misbehave(faultsSchema.parse(body)));
  control('account', (body) => {
    const { providerId, change } = accountSchema.parse(body);
    stripe.changeAccount(stripe.accountIdOf(providerId), change);
  });
  control('refunds', (body) => {
    const { providerId, outcome } = refundsSchema.parse(body);
    if (outcome) stripe.settleRefunds(stripe.accountIdOf(providerId), outcome);
    else stripe.holdRefunds(stripe.accountIdOf(providerId));
  });
  control('cards', (body) => {
    const { email, failing } = cardsSchema.parse(body);
    const ids = stripe.customerIds(email);
    if (ids.length === 0) throw new Error(`No customer has the address ${email}.`);
    for (const id of ids) stripe.failCards(id, failing);
  });
}
