import type { FastifyInstance } from 'fastify';
import type Stripe from 'stripe';
import { contentPolicy } from '../../local-server';
import { HTML } from '../../page/markup';
import { addCard } from '../billing/cards';
import { completeSession } from '../billing/complete-session';
import { markPaid } from '../billing/invoicing';
import { canCharge } from '../connect/access';
import type { Simulation } from '../simulation';
import { submittedCard } from './card-form';
import { checkoutPage } from './checkout-page';
import { invoicePage, invoicePdf } from './invoice-page';
import { noticePage } from './layout';
import { visitOnboarding } from './onboarding-page';
import { STYLESHEET } from './stylesheet';
import type { Visit } from './visit';

const NOT_FOUND = {
  status: 404,
  page: noticePage(
    'Page introuvable',
    'Ce lien ne correspond à aucun paiement ni à aucune facture.',
  ),
};

const successUrlOf = ({ id, success_url }: Stripe.Checkout.Session): string =>
  new URL((success_url ?? '').replaceAll('{CHECKOUT_SESSION_ID}', id)).href;

const visitCheckout: Visit = (account, id, form) => {
  const card = form && submittedCard(form);
  const session = account.store.find('checkout.session', id);
  if (!session) return NOT_FOUND;
  const successUrl = successUrlOf(session);
  if (session.status === 'expired') {
    const text = 'Rien n’a été débité. Revenez sur le site pour recommencer.';
    return {
      status: 410,
      page: noticePage('Cette page de paiement a expiré', text, session.cancel_url),
    };
  }
  if (session.status === 'complete') {
    // A second click on the button goes where the first did.
    if (card) return { redirect: successUrl };
    return {
      status: 200,
      page: noticePage('C’est déjà fait', 'Cette opération est terminée.', successUrl),
    };
  }
  if (!canCharge(account)) {
    const text = 'Cet établissement ne peut pas encaisser pour le moment. Rien n’a été débité.';
    return { status: 402, page: noticePage('Paiement impossible', text, session.cancel_url) };
  }
  if (card && card !== 'declined') {
    completeSession(account, session, card);
    return { redirect: successUrl };
  }
  const page = checkoutPage(account, session, card === 'declined');
  return { status: card ? 402 : 200, page, leadsTo: new URL(successUrl).origin };
};

const visitInvoice: Visit = (account, id, form) => {
  const card = form && submittedCard(form);
  const invoice = account.store.find('invoice', id);
  if (!invoice) return NOT_FOUND;
  if (!card) return { status: 200, page: invoicePage(account, invoice) };
  if (invoice.status === 'open') {
    if (card === 'declined') return { status: 402, page: invoicePage(account, invoice, true) };
    markPaid(account, invoice, addCard(account, card, null));
  }
  return { redirect: `/stripe/invoices/${id}` };
};

/** What Stripe hosts. As there, knowing a page's address is enough to open it. */
export function addPageRoutes(server: FastifyInstance, simulation: Simulation): void {
  const addPage = (url: string, visit: Visit): void => {
    server.route<{ Params: { id: string }; Body?: string }>({
      method: ['GET', 'POST'],
      url,
      handler: ({ method, params, body }, reply) => {
        const form = method === 'POST' ? new URLSearchParams(body) : undefined;
        const outcome = simulation.run(
          (account) => visit(account, params.id, form),
          simulation.stores.holderOf(params.id),
        );
        if ('redirect' in outcome) return reply.redirect(outcome.redirect, 303);
        if (outcome.leadsTo)
          reply.header('content-security-policy', contentPolicy(outcome.leadsTo));
        return reply.code(outcome.status).type(HTML).send(outcome.page.source);
      },
    });
  };
  addPage('/stripe/checkout/:id', visitCheckout);
  addPage('/stripe/invoices/:id', visitInvoice);
  addPage('/stripe/onboarding/:id', visitOnboarding);

  server.get<{ Params: { id: string } }>('/stripe/invoices/:id/pdf', ({ params }, reply) =>
    simulation.run((account) => {
      const invoice = account.store.find('invoice', params.id);
      if (!invoice) return reply.code(404).type(HTML).send(NOT_FOUND.page.source);
      reply.header('content-disposition', `attachment; filename="Facture-${invoice.number}.pdf"`);
      return reply.type('application/pdf').send(invoicePdf(account, invoice));
    }),
  );
  server.get('/assets/stripe.css', (_, reply) => reply.type('text/css').send(STYLESHEET));
}
