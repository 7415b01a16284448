export const ROLES = ['user', 'professional', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const PROVIDER_ROLES = ['owner', 'staff'] as const;
export type ProviderRole = (typeof PROVIDER_ROLES)[number];

export const REFERRAL_SOURCES = ['google', 'social', 'referral', 'word-of-mouth', 'other'] as const;
export type ReferralSource = (typeof REFERRAL_SOURCES)[number];

export const REFERRAL_SOURCE_LABELS: Record<ReferralSource, string> = {
  google: 'Recherche Google',
  social: 'Réseaux sociaux',
  referral: 'Parrainage',
  'word-of-mouth': 'Bouche-à-oreille',
  other: 'Autre',
};

/** The floor; an operator may ask for more. */
export const MIN_PASSWORD_LENGTH = 6;

/** With the value `cookie`, the refresh token travels in an HttpOnly cookie and never in a body. */
export const SESSION_TRANSPORT_HEADER = 'x-session-transport';

export const AUDIENCE = 'authenticated';
