import {
  COMMITMENT_MONTHS,
  PLANS,
  YEAR_BY_THE_MONTH_CENTS,
  type PlanName,
} from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import type { ReactNode } from 'react';

export interface Offer {
  label: string;
  priceCents: number;
  per: 'mois' | 'an';
  badge?: string;
  terms: ReactNode;
}

export const PLAN_OFFERS: Record<PlanName, Offer> = {
  monthly: {
    ...PLANS.monthly,
    per: 'mois',
    terms: `Avec un engagement de ${COMMITMENT_MONTHS}\u00a0mois.`,
  },
  annual: {
    ...PLANS.annual,
    per: 'an',
    badge: `Économisez ${formatEuros(YEAR_BY_THE_MONTH_CENTS - PLANS.annual.priceCents)}`,
    terms: (
      <>
        Au lieu de <s>{formatEuros(YEAR_BY_THE_MONTH_CENTS)}</s> en douze mensualités.
      </>
    ),
  },
};
