export const DEPOSIT_OCCASIONS = ['never', 'always', 'new_clients', 'after_no_show'] as const;
export type DepositOccasion = (typeof DEPOSIT_OCCASIONS)[number];

/** Stripe takes nothing smaller. */
export const MIN_DEPOSIT_CENTS = 50;
export const MAX_FIXED_DEPOSIT_CENTS = 50_000;

/** How long a client has to pay. */
export const DEPOSIT_PAYMENT_MINUTES = 30;

/** Where Stripe sends the client back. */
export function depositReturnPath(bookingId: string): string {
  return `/arrhes/${bookingId}`;
}
