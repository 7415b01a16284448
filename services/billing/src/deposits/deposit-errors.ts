import { ApiError } from '@belle-heure/service-kit';
import { PaymentUnavailable } from '../stripe/stripe-api';

export function depositNotFound(): ApiError {
  return new ApiError(404, 'deposit_not_found', 'Ces arrhes sont introuvables.');
}

export function voucherRefused(): ApiError {
  const message = 'Cette demande de paiement n’est plus valable. Veuillez réserver à nouveau.';
  return new ApiError(422, 'voucher_refused', message);
}

export function salonNotReady(): ApiError {
  const message = 'Cet établissement ne peut pas recevoir d’arrhes pour le moment.';
  return new PaymentUnavailable('The establishment’s Stripe account is not ready.', message);
}

export function refundNotFailed(): ApiError {
  const message = 'Ce remboursement est en cours ou déjà fait\u00a0: ne le faites pas vous-même.';
  return new ApiError(409, 'refund_not_failed', message);
}
