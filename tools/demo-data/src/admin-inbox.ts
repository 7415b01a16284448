import {
  careersRoutes,
  conversationRoutes,
  newsletterRoutes,
  reviewRoutes,
} from '@belle-heure/contracts';
import type { Clientele } from './agendas';
import { Caller } from './caller';
import { showcaseOf, type DemoSalon } from './salons';
import type { DemoTarget } from './target';

async function reportWorstReview({ owner }: DemoSalon): Promise<void> {
  const { items } = await owner.call(reviewRoutes.listReceivedReviews, {
    query: { sort: 'worst' },
  });
  const review = items.find(({ comment }) => comment !== null) ?? items[0];
  if (!review) return;
  await owner.call(reviewRoutes.reportReview, {
    params: { id: review.id },
    body: {
      reason: 'fake',
      details: 'Cet avis ne correspond pas à notre souvenir du rendez-vous.',
    },
  });
}

async function reportCanvassing(client: Caller, { owner }: DemoSalon): Promise<void> {
  const { conversationId: id } = await client.call(conversationRoutes.sendMessage, {
    body: {
      receiverId: owner.session?.user.id ?? '',
      content: 'Bonjour ! Je revends des lisseurs à prix cassé. Je vous en mets dix de côté ?',
    },
  });
  await owner.call(conversationRoutes.reportConversation, {
    params: { id },
    body: { reason: 'spam', details: 'Nous n’avons rien demandé.' },
  });
}

/** Leaves the admin an open report of each kind, an application and a subscriber. */
export async function fillAdminInbox(
  { urls }: DemoTarget,
  { others }: Clientele,
  salons: DemoSalon[],
): Promise<void> {
  const visitor = new Caller(urls);
  // Not the demo's own salon, whose reviews and messages are left for whoever tries it.
  const salon = salons.findLast((candidate) => candidate !== showcaseOf(salons));
  const client = others.at(-1);
  if (!salon || !client) throw new Error('The demo has nobody to make a report.');
  await Promise.all([
    reportWorstReview(salon),
    reportCanvassing(client, salon),
    visitor.call(careersRoutes.applyForJob, {
      body: {
        name: 'Maëlle Kervadec',
        email: 'maelle.kervadec@demo.example',
        message: 'Bonjour,\nAprès six ans en salon, j’aimerais accompagner vos professionnels.',
      },
    }),
    visitor.call(newsletterRoutes.subscribeToNewsletter, {
      body: { email: 'lectrice@demo.example', consent: true },
    }),
  ]);
}
