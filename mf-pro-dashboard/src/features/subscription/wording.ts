import type { Subscription } from '@belle-heure/contracts';
import type { BadgeTone } from '@belle-heure/ui';

type Status = [label: string, tone: BadgeTone];

const STATUSES: Record<string, Status> = {
  active: ['Actif', 'success'],
  trialing: ['Actif, mois offert', 'success'],
  past_due: ['Paiement en retard', 'warning'],
  unpaid: ['Impayé', 'danger'],
  incomplete: ['Paiement en attente', 'warning'],
  paused: ['Suspendu', 'warning'],
};

const BRANDS: Record<string, string> = {
  visa: 'Visa',
  mastercard: 'Mastercard',
  amex: 'American Express',
  cartes_bancaires: 'CB',
};

export function statusOf({ status }: Subscription): Status {
  return STATUSES[status] ?? ['Inactif', 'neutral'];
}

export function cardLabel({ card }: Subscription): string {
  return card ? `${BRANDS[card.brand] ?? 'Carte'} •••• ${card.last4}` : 'Aucune carte enregistrée';
}
