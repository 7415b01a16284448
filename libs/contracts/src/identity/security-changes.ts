/** What an account is told of by mail. */
export const SECURITY_CHANGES = [
  'password_changed',
  'email_changed',
  'factor_added',
  'factor_removed',
  'identity_linked',
  'identity_unlinked',
] as const;
export type SecurityChange = (typeof SECURITY_CHANGES)[number];
