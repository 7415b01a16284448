import { FEATURING_OFFERS, PLANS, type OfferName } from '@belle-heure/contracts';
import type Stripe from 'stripe';

interface Offer {
  lookupKey: string;
  label: string;
  priceCents: number;
  interval?: 'month' | 'year';
}

export const OFFERS: Record<OfferName, Offer> = {
  monthly: { ...PLANS.monthly, lookupKey: 'belle_heure_monthly', interval: 'month' },
  annual: { ...PLANS.annual, lookupKey: 'belle_heure_annual', interval: 'year' },
  city: { ...FEATURING_OFFERS.city, lookupKey: 'belle_heure_featuring_city' },
  category: { ...FEATURING_OFFERS.category, lookupKey: 'belle_heure_featuring_category' },
  home: { ...FEATURING_OFFERS.home, lookupKey: 'belle_heure_featuring_home' },
};

export const OFFER_NAMES = Object.keys(OFFERS) as OfferName[];

/** Whether Stripe would charge exactly what the site shows. */
export function chargesAsShown(price: Stripe.Price, { priceCents, interval }: Offer): boolean {
  return (
    price.currency === 'eur' &&
    price.unit_amount === priceCents &&
    price.recurring?.interval === interval &&
    (price.recurring?.interval_count ?? 1) === 1
  );
}
