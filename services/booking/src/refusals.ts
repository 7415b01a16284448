import type { Slot } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { ApiError } from '@belle-heure/service-kit';

export function establishmentNotReady(): ApiError {
  const message = 'Votre établissement est en cours de création. Réessayez dans un instant.';
  return new ApiError(409, 'establishment_not_ready', message);
}

export function serviceNotFound(): ApiError {
  return new ApiError(404, 'service_not_found', 'Service non trouvé');
}

export function staffNotFound(): ApiError {
  return new ApiError(404, 'staff_not_found', 'Cette personne ne fait pas partie de l’équipe.');
}

export function bookingNotFound(): ApiError {
  return new ApiError(404, 'booking_not_found', 'Réservation non trouvée');
}

export function mixedEstablishments(): ApiError {
  const message = 'Les prestations d’un rendez-vous doivent venir du même établissement.';
  return new ApiError(422, 'mixed_establishments', message);
}

export function mixedPlaces(): ApiError {
  const message = 'Les prestations à domicile et sur place se réservent séparément.';
  return new ApiError(422, 'mixed_places', message);
}

export function staffNotEligible(): ApiError {
  const message = 'Cette personne ne réalise pas toutes les prestations choisies.';
  return new ApiError(422, 'staff_not_eligible', message, { errors: { staffId: [message] } });
}

export function establishmentNotFound(): ApiError {
  return new ApiError(404, 'establishment_not_found', 'Établissement non trouvé');
}

export function timeInPast(): ApiError {
  const message = 'Ce créneau est déjà passé. Veuillez en choisir un autre.';
  return new ApiError(422, 'time_in_past', message, { errors: { startsAt: [message] } });
}

/** `slots` are those still free on the same day. */
export function slotUnavailable(slots: Slot[]): ApiError {
  const message = 'Ce créneau n’est plus disponible. Veuillez en choisir un autre.';
  return new ApiError(409, 'slot_unavailable', message, { slots });
}

export function priceChanged(priceCents: number): ApiError {
  const message = `Le prix de ce créneau a changé : il est de ${formatEuros(priceCents)}.`;
  return new ApiError(409, 'price_changed', message, { priceCents });
}

export function changeNotAllowed(): ApiError {
  const message = 'Cette réservation ne peut plus être modifiée en ligne.';
  return new ApiError(409, 'change_not_allowed', message);
}

export function bookingChanged(): ApiError {
  const message = 'Cette réservation vient d’être modifiée. Vérifiez-la avant de recommencer.';
  return new ApiError(409, 'booking_changed', message);
}
