import type { FastifyInstance } from 'fastify';
import type Stripe from 'stripe';
import { contentPolicy } from '../../local-server';
import { HTML, type Markup } from '../../page/markup';
import type { Account } from '../account/account';
import { addCard, type CardName } from '../billing/cards';
import { completeSession } from '../billing/complete-session';
import { markPaid } from '../billing/invoicing';
import type { Simulation } from '../simulation';
import { submittedCard } from './card-form';
import { checkoutPage } from './checkout-page';
import { invoicePage, invoicePdf } from './invoice-page';
import { noticePage } from './layout';
import { STYLESHEET } from './stylesheet';

type Outcome = { redirect: string } | { status: number; page: Markup; leadsTo?: string };

/** `card` is given when the page's form is sent. */
type Visit = (account: Account, id: string, card?: CardName) => Outcome;

const NOT_FOUND = {
  status: 404,
  page: noticePage(
    'Page introuvable',
    'Ce lien ne correspond à aucun paiement ni à aucune facture.',
  ),
};

const successUrlOf = ({ id, success_url }: Stripe.Checkout.Session): string =>
  new URL((success_url ?? '').replaceAll('{CHECKOUT_SESSION_ID}', id)).href;

const visitCheckout: Visit = (account, id, card) => {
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
  if (card && card !== 'declined') {
    completeSession(account, session, card);
    return { redirect: successUrl };
  }
  const page = checkoutPage(account, session, card === 'declined');
  return { status: card ? 402 : 200, page, leadsTo: new URL(successUrl).origin };
};

const visitInvoice: Visit = (account, id, card) => {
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
        const card = method === 'POST' ? submittedCard(body) : undefined;
        const outcome = simulation.run((account) => visit(account, params.id, card));
        if ('redirect' in outcome) return reply.redirect(outcome.redirect, 303);
        if (outcome.leadsTo)
          reply.header('content-security-policy', contentPolicy(outcome.leadsTo));
        return reply.code(outcome.status).type(HTML).send(outcome.page.source);
      },
    });
  };
  addPage('/stripe/checkout/:id', visitCheckout);
  addPage('/stripe/invoices/:id', visitInvoice);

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
