import { FEATURING_OFFERS, PLANS, type BillingNotice } from '@belle-heure/contracts';
import { formatDate, formatEuros } from '@belle-heure/locale';
import type { Mail } from '../../mail/mail';
import type { MailTemplate } from '../template';

type Wording = Pick<Mail, 'subject' | 'paragraphs' | 'facts'> & {
  button: [label: string, tab: string];
};

const SUBSCRIPTION: Wording['button'] = ['Voir mon abonnement', 'subscription'];
const HIDDEN =
  'Votre établissement n’apparaît plus sur Belle Heure et ne reçoit plus de réservations en ligne. Vous gardez votre agenda, vos rendez-vous et vos clients.';

function wordingOf(notice: BillingNotice): Wording {
  switch (notice.kind) {
    case 'subscribed': {
      const { label, priceCents, per } = PLANS[notice.plan];
      return {
        subject: 'Votre abonnement est actif',
        paragraphs: [
          'Merci de votre confiance. Votre établissement est en ligne\u00a0: vos services publiés peuvent être réservés.',
        ],
        facts: [
          ['Formule', label],
          ['Prix', `${formatEuros(priceCents)} TTC par ${per}`],
          ['Offert jusqu’au', notice.freeUntil && formatDate(notice.freeUntil)],
          ['Fin de l’engagement', formatDate(notice.commitmentEndsAt)],
        ],
        button: SUBSCRIPTION,
      };
    }
    case 'payment-failed':
      return {
        subject: 'Le paiement de votre abonnement a échoué',
        paragraphs: [
          `Votre carte a été refusée. Votre établissement reste en ligne jusqu’au ${formatDate(notice.graceEndsAt)}\u00a0: enregistrez une autre carte d’ici là pour qu’il le reste.`,
        ],
        facts: [['Montant dû', formatEuros(notice.amountDueCents)]],
        button: ['Changer de carte', 'subscription'],
      };
    case 'lapsed':
      return {
        subject: 'Votre établissement n’est plus en ligne',
        paragraphs: [
          'Votre abonnement est resté impayé.',
          HIDDEN,
          'Il sera remis en ligne dès le paiement reçu.',
        ],
        button: ['Régler mon abonnement', 'subscription'],
      };
    case 'recovered':
      return {
        subject: 'Votre abonnement est de nouveau à jour',
        paragraphs: ['Nous avons bien reçu votre paiement. Votre établissement est en ligne.'],
        button: SUBSCRIPTION,
      };
    case 'cancellation-scheduled':
      return {
        subject: 'Votre résiliation est enregistrée',
        paragraphs: [
          'Jusqu’à sa fin, votre abonnement reste dû et votre établissement reste en ligne. Vous pouvez revenir sur votre décision d’ici là.',
        ],
        facts: [['Fin de l’abonnement', formatDate(notice.cancelAt)]],
        button: SUBSCRIPTION,
      };
    case 'ended':
      return {
        subject: 'Votre abonnement a pris fin',
        paragraphs: [
          HIDDEN,
          'Un nouvel abonnement le remettra en ligne, tel que vous l’avez laissé.',
        ],
        button: ['Me réabonner', 'subscription'],
      };
    case 'placement-started':
      return {
        subject: 'Votre mise en avant est confirmée',
        paragraphs: [
          'Suivez dans votre tableau de bord les vues et les clics qu’elle vous apporte.',
        ],
        facts: [
          ['Offre', FEATURING_OFFERS[notice.scope].label],
          ['Période', `du ${formatDate(notice.startsAt)} au ${formatDate(notice.endsAt)}`],
        ],
        button: ['Voir ma mise en avant', 'mise-en-avant'],
      };
    case 'placement-refunded':
      return {
        subject: 'Votre mise en avant est remboursée',
        paragraphs: [
          'La place n’était plus disponible quand votre paiement nous est parvenu. Nous vous l’avons remboursé\u00a0: la somme réapparaîtra sur votre compte d’ici quelques jours.',
        ],
        facts: [
          ['Offre', FEATURING_OFFERS[notice.scope].label],
          ['Montant remboursé', formatEuros(notice.amountCents)],
        ],
        button: ['Voir les places disponibles', 'mise-en-avant'],
      };
    case 'referral-rewarded':
      return {
        subject: 'Votre parrainage vous offre un mois',
        paragraphs: [
          'Un établissement que vous avez parrainé a réglé sa première facture. Pour vous remercier, un mois d’abonnement vous est offert.',
        ],
        facts: [['Rien à payer avant le', formatDate(notice.freeUntil)]],
        button: ['Voir mes parrainages', 'parrainage'],
      };
  }
}

/** It is about money, so no preference turns it off. */
export const billingMail: MailTemplate<BillingNotice> = {
  channel: 'email',
  write(notice, sending): Mail {
    const { button, ...wording } = wordingOf(notice);
    const [label, tab] = button;
    const url = sending.url(`/pro/dashboard?tab=${tab}`);
    return { ...wording, heading: wording.subject, action: { label, url } };
  },
};
