export const PAYMENT_STATUSES = ['completed', 'pending', 'cancelled'] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

export const PAYMENT_STATUS_LABELS: Record<PaymentStatus, string> = {
  completed: 'Payé',
  pending: 'En attente',
  cancelled: 'Annulé',
};

/** What an admin can mark a payment as. */
export const PAYMENT_MARKS = ['completed', 'cancelled'] as const;
export type PaymentMark = (typeof PAYMENT_MARKS)[number];

export const PAYMENT_KIND_LABELS = { subscription: 'Abonnement', placement: 'Mise en avant' };

export const REFUND_AMOUNT_NEEDED = 'Saisissez un montant supérieur à 0\u00a0€.';
