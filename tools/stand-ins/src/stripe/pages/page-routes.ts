import type { FastifyInstance } from 'fastify';
import { CARD_NAMES } from '../billing/cards';
import { completeSession } from '../billing/complete-session';
import type { Simulation } from '../simulation';

export function addPageRoutes(server: FastifyInstance, simulation: Simulation): void {
  server.post<{ Params: { id: string }; Body?: string }>('/stripe/checkout/:id', (request, reply) =>
    simulation.run((account) => {
      const session = account.store.get('checkout.session', request.params.id);
      const card = CARD_NAMES.find(
        (name) => name === new URLSearchParams(request.body).get('card'),
      );
      if (session.status === 'expired') return reply.code(410).send();
      if (!card || card === 'declined') return reply.code(402).send();
      if (session.status === 'open') completeSession(account, session, card);
      return reply.redirect(
        (session.success_url ?? '').replaceAll('{CHECKOUT_SESSION_ID}', session.id),
        303,
      );
    }),
  );
}
