export const DEPOSIT_STANDINGS = [
  'paid',
  'deducted',
  'kept',
  'refunding',
  'refunded',
  'refund_failed',
] as const;
export type DepositStanding = (typeof DEPOSIT_STANDINGS)[number];

export const DEPOSIT_STANDING_LABELS: Record<DepositStanding, string> = {
  paid: 'Payées',
  deducted: 'Déduites du prix',
  kept: 'Conservées',
  refunding: 'Remboursement en cours',
  refunded: 'Remboursées',
  refund_failed: 'Remboursement échoué',
};
