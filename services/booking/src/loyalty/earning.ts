import {
  LOYALTY_TIERS,
  TIER_TERMS,
  type LoyaltyProgramme,
  type LoyaltyTier,
} from '@belle-heure/contracts';

/** The rules under which a visit earned. A later change to its price is settled under the same. */
export interface EarningTerms extends Pick<
  LoyaltyProgramme,
  'type' | 'pointsPerAmount' | 'pointsPerVisit'
> {
  bonusPercent: number;
}

export function tierOf(spentCents: number): LoyaltyTier {
  return LOYALTY_TIERS.findLast((tier) => spentCents >= TIER_TERMS[tier].fromCents) ?? 'bronze';
}

/** The bonus is that of the tier held before the visit. */
export function termsOf(programme: LoyaltyProgramme, spentCents: number): EarningTerms {
  const { type, pointsPerAmount, pointsPerVisit } = programme;
  const { bonusPercent } = TIER_TERMS[tierOf(spentCents)];
  return { type, pointsPerAmount, pointsPerVisit, bonusPercent };
}

export function pointsFor(terms: EarningTerms, totalCents: number): number {
  // In whole tenths: 0.7 × 90 is just under 63 in floating point.
  const tenths = Math.round(terms.pointsPerAmount * 10);
  const base =
    terms.type === 'visits' ? terms.pointsPerVisit : Math.floor((totalCents * tenths) / 1000);
  return base + Math.floor((base * terms.bonusPercent) / 100);
}
