import type { PlacementScope } from '../catalogue/search-options';

/** Every price includes VAT: what is shown is what is charged. */
export const VAT_PERCENT = 20;

export const PLAN_NAMES = ['monthly', 'annual'] as const;
export type PlanName = (typeof PLAN_NAMES)[number];

export const PLANS = {
  monthly: { label: 'Abonnement mensuel', priceCents: 3490, months: 1, per: 'mois' },
  annual: { label: 'Forfait annuel', priceCents: 34_900, months: 12, per: 'an' },
} as const satisfies Record<PlanName, object>;

/** What the annual plan is compared with. */
export const YEAR_BY_THE_MONTH_CENTS = PLANS.annual.months * PLANS.monthly.priceCents;
export const ANNUAL_SAVING_CENTS = YEAR_BY_THE_MONTH_CENTS - PLANS.annual.priceCents;

export const CHECKOUT_FAILED = 'Erreur lors de la création du paiement. Veuillez réessayer.';

export const COMMITMENT_MONTHS = 12;

/** How long an establishment stays listed after a payment has failed. */
export const GRACE_DAYS = 14;

/** Each lasts one month. */
export const FEATURING_OFFERS = {
  city: { label: 'Mise en avant locale', priceCents: 2900 },
  category: { label: 'Mise en avant par catégorie', priceCents: 4900 },
  home: { label: 'Mise en avant nationale', priceCents: 9900 },
} as const satisfies Record<PlacementScope, object>;

export type OfferName = PlanName | PlacementScope;
