/** How long a referred establishment has to pay its first invoice. */
export const REFERRAL_DAYS = 90;

export const REFERRAL_STATUSES = ['pending', 'completed', 'expired'] as const;
export type ReferralStatus = (typeof REFERRAL_STATUSES)[number];

export const referralPath = (code: string): string => `/auth?ref=${code}`;
