import { formatEuros } from '@belle-heure/locale';
import { ApiError } from '@belle-heure/service-kit';

export const NOTHING_REFUNDED =
  'Stripe ne répond pas : rien n’a été remboursé. Veuillez réessayer.';

export function paymentNotFound(): ApiError {
  return new ApiError(404, 'payment_not_found', 'Ce paiement n’existe pas.');
}

export function notRefundable(): ApiError {
  const message = 'Il n’y a rien à rembourser sur ce paiement.';
  return new ApiError(409, 'payment_not_refundable', message);
}

export function refundInProgress(): ApiError {
  const message = 'Un remboursement de ce paiement est déjà en cours.';
  return new ApiError(409, 'refund_in_progress', message);
}

export function paymentChanged(refundedCents: number): ApiError {
  const message = `Le total remboursé a changé : il est de ${formatEuros(refundedCents)}. Fermez cette fenêtre et vérifiez le paiement.`;
  return new ApiError(409, 'payment_changed', message);
}

export function refundTooLarge(leftCents: number): ApiError {
  const message = `Vous pouvez rembourser au plus ${formatEuros(leftCents)}.`;
  return new ApiError(422, 'refund_too_large', message, { errors: { amountCents: [message] } });
}

export function refundRefused(): ApiError {
  const message = 'Stripe a refusé ce remboursement. Consultez le paiement dans Stripe.';
  return new ApiError(409, 'refund_refused', message);
}

export function refundPending(): ApiError {
  const message =
    'Stripe n’a pas encore confirmé. Le remboursement est enregistré : il se terminera tout seul, une seule fois.';
  return new ApiError(503, 'refund_pending', message);
}
