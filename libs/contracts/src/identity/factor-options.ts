export const FACTOR_TYPES = ['totp', 'phone'] as const;
export type FactorType = (typeof FACTOR_TYPES)[number];

/** What a sign-in must still do before it opens anything: prove a factor, or enrol its first. */
export const SECOND_FACTOR_STEPS = ['verify', 'enrol'] as const;
export type SecondFactorStep = (typeof SECOND_FACTOR_STEPS)[number];

export const MAX_FACTORS = 10;
export const MAX_FACTOR_NAME_LENGTH = 60;
export const SMS_CODE_WAIT_SECONDS = 60;
