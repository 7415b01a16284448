import { plural } from '@belle-heure/locale';
import type { Api } from '@belle-heure/remote-kit';

export interface Target {
  params: { id: string };
  query: { providerId?: string };
}

interface ImpactPart {
  /** What is said not to have been counted, when its service is down. */
  subject: string;
  lines: (api: Api, target: Target) => Promise<string[]>;
}

/** Nothing for none. In `words`, `(s)` marks what agrees with the count. */
export function counted(count: number, words: string): string[] {
  return count === 0
    ? []
    : [plural(count, words.replaceAll('(s)', ''), words.replaceAll('(s)', 's'))];
}

export const IMPACT_PARTS: ImpactPart[] = [
  {
    subject: 'les rendez-vous',
    async lines(api: Api, target: Target): Promise<string[]> {
      const counts = await api('GET /api/booking/admin/accounts/:id/deletion-impact', target);
      return [
        ...counted(
          counts.comingBookings,
          'rendez-vous à venir annulé(s), avec un email aux clients joignables',
        ),
        ...counted(counts.clientRecords, 'fiche(s) client effacée(s), fidélité comprise'),
        ...counted(counts.ownComingBookings, 'rendez-vous à venir pris par ce compte annulé(s)'),
        ...counted(counts.ownOtherBookings, 'rendez-vous de son historique anonymisé(s)'),
      ];
    },
  },
  {
    subject: 'les services et les avis',
    async lines(api: Api, target: Target): Promise<string[]> {
      const counts = await api('GET /api/catalogue/admin/accounts/:id/deletion-impact', target);
      return [
        ...counted(counts.services, 'service(s) effacé(s)'),
        ...counted(counts.reviews, 'avis reçu(s) effacé(s)'),
        ...counted(counts.ownReviews, 'avis écrit(s) par ce compte effacé(s)'),
      ];
    },
  },
  {
    subject: 'les conversations',
    async lines(api: Api, { params }: Target): Promise<string[]> {
      const counts = await api('GET /api/messaging/admin/accounts/:id/deletion-impact', { params });
      return counted(counts.conversations, 'conversation(s) effacée(s), des deux côtés');
    },
  },
  {
    subject: 'l’abonnement et les factures',
    async lines(api: Api, target: Target): Promise<string[]> {
      if (!target.query.providerId) return [];
      const counts = await api('GET /api/billing/admin/accounts/:id/deletion-impact', target);
      return [
        ...counted(counts.subscriptions, 'abonnement(s) résilié(s) aussitôt, sans remboursement'),
        ...counted(counts.placements, 'mise(s) en avant arrêtée(s), sans remboursement'),
        ...counted(counts.payments, 'paiement(s) conservé(s)'),
        ...counted(counts.invoices, 'facture(s) déposée(s) conservée(s)'),
      ];
    },
  },
];
