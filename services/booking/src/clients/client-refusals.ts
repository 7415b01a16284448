import { ApiError } from '@belle-heure/service-kit';

export function clientNotFound(): ApiError {
  return new ApiError(404, 'client_not_found', 'Cette fiche client n’existe pas ou plus.');
}

/** Says nothing of blocking: that is the establishment's private decision. */
export function onlineBookingUnavailable(): ApiError {
  const message =
    'Ce rendez-vous ne peut pas être pris en ligne. Veuillez contacter l’établissement.';
  return new ApiError(422, 'online_booking_unavailable', message);
}
