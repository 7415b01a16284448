import type { BillingAccount } from '@belle-heure/contracts';
import { formatDate } from '@belle-heure/locale';

export interface StandingNews {
  tone: 'warning' | 'error';
  text: string;
  action: string;
}

const HIDDEN =
  'Votre établissement n’est plus visible et ne reçoit plus de réservations en ligne. Vous gardez votre agenda et vos clients.';

/** What the owner must know and do. Null when all is well. */
export function standingNews({ standing, subscription }: BillingAccount): StandingNews | null {
  switch (standing) {
    case 'good':
      return null;
    case 'none':
      return {
        tone: 'warning',
        text: 'Votre établissement n’est pas encore en ligne. Abonnez-vous pour que les clients puissent le trouver et y réserver.',
        action: 'Choisir un abonnement',
      };
    case 'grace': {
      const until = subscription?.graceEndsAt;
      return {
        tone: 'warning',
        text: `Le paiement de votre abonnement a échoué. Sans règlement, votre établissement sera masqué ${until ? `le ${formatDate(until)}` : 'sous peu'}.`,
        action: 'Régler mon abonnement',
      };
    }
    case 'lapsed':
      return subscription?.endedAt
        ? { tone: 'error', text: `Votre abonnement a pris fin. ${HIDDEN}`, action: 'Me réabonner' }
        : {
            tone: 'error',
            text: `Votre abonnement est impayé. ${HIDDEN}`,
            action: 'Régler mon abonnement',
          };
  }
}
