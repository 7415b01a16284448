/** What an account is told of by mail. */
export const SECURITY_CHANGES = [
  'password_changed',
  'email_changed',
  'factor_added',
  'factor_removed',
  'factors_reset',
  'recovery_codes_renewed',
  'recovery_code_used',
  'identity_linked',
  'identity_unlinked',
] as const;
export type SecurityChange = (typeof SECURITY_CHANGES)[number];
