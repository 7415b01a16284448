export const PAYMENT_CANCELLED = 'Paiement annulé. Veuillez réessayer.';
