const HOUR_MS = 3_600_000;

/** What a mailed link may be for, and how long it lasts. */
export const LINK_LIFETIMES_MS = {
  email_verification: 48 * HOUR_MS,
  email_change: 24 * HOUR_MS,
  password_reset: HOUR_MS,
  staff_invitation: 7 * 24 * HOUR_MS,
};
export type LinkPurpose = keyof typeof LINK_LIFETIMES_MS;
