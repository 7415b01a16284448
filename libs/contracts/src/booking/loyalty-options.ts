export const PROGRAMME_TYPES = ['points', 'visits'] as const;
export const REWARD_TYPES = ['discount', 'free_service', 'gift'] as const;
export const LOYALTY_TRANSACTION_TYPES = ['earn', 'bonus', 'redeem', 'adjustment'] as const;

export const LOYALTY_TIERS = ['bronze', 'silver', 'gold', 'platinum'] as const;
export type LoyaltyTier = (typeof LOYALTY_TIERS)[number];

export const LOYALTY_PERKS = [
  'priority_appointments',
  'exclusive_discounts',
  'birthday_gifts',
] as const;
export type LoyaltyPerk = (typeof LOYALTY_PERKS)[number];

export const PERK_LABELS: Record<LoyaltyPerk, string> = {
  priority_appointments: 'Rendez-vous prioritaires',
  exclusive_discounts: 'Réductions exclusives',
  birthday_gifts: 'Cadeaux d’anniversaire',
};

export interface TierTerms {
  label: string;
  /** The least that a card must have spent. */
  fromCents: number;
  bonusPercent: number;
  /** Each applies only where the establishment offers it. */
  perks: readonly LoyaltyPerk[];
}

export const TIER_TERMS: Record<LoyaltyTier, TierTerms> = {
  bronze: { label: 'Bronze', fromCents: 0, bonusPercent: 0, perks: [] },
  silver: {
    label: 'Argent',
    fromCents: 200_00,
    bonusPercent: 10,
    perks: ['priority_appointments'],
  },
  gold: { label: 'Or', fromCents: 500_01, bonusPercent: 20, perks: LOYALTY_PERKS },
  platinum: { label: 'Platine', fromCents: 1000_00, bonusPercent: 20, perks: LOYALTY_PERKS },
};

export const BONUS_POINTS = 10;
export const TRANSACTIONS_SHOWN = 20;

export interface LoyaltyReward {
  type: (typeof REWARD_TYPES)[number];
  /** A discount's percentage. */
  value: number;
}

export function rewardText({ type, value }: LoyaltyReward): string {
  if (type === 'discount') return `${value}\u00a0% de réduction`;
  return type === 'free_service' ? 'un service gratuit' : 'un cadeau offert';
}
