import {
  ANNUAL_SAVING_CENTS,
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
    terms: `Avec un engagement de ${COMMITMENT_MONTHS}\u00a0mois.`,
  },
  annual: {
    ...PLANS.annual,
    badge: `Économisez ${formatEuros(ANNUAL_SAVING_CENTS)}`,
    terms: (
      <>
        Réglé en une fois, au lieu de <s>{formatEuros(YEAR_BY_THE_MONTH_CENTS)}</s> en douze
        mensualités.
      </>
    ),
  },
};
