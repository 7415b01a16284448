import type { BillingSettings } from '../config';

const NEEDED = ['STRIPE_SECRET_KEY', 'STRIPE_CONNECT_WEBHOOK_SECRET', 'VOUCHER_SECRET'] as const;

/** Deposits are optional for an operator, and offered only when none of these is lacking. */
export function lackingForDeposits(settings: BillingSettings): string[] {
  return NEEDED.filter((name) => !settings[name]);
}
