import type { Slot } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';

export function requestNotFound(): ApiError {
  return new ApiError(404, 'waiting_request_not_found', 'Cette demande n’existe pas ou plus.');
}

/** `slots` are the free ones that fit the request. */
export function slotAvailable(slots: Slot[]): ApiError {
  const message = 'Un créneau est déjà libre à ce moment-là : vous pouvez le réserver.';
  return new ApiError(409, 'slot_available', message, { slots });
}

export function nothingToWaitFor(): ApiError {
  const message =
    'Aucun créneau ne pourrait vous être proposé à ce moment-là. Veuillez en choisir un autre.';
  return new ApiError(422, 'nothing_to_wait_for', message);
}

export function alreadyWaiting(): ApiError {
  const message =
    'Vous avez déjà une demande pour ce jour dans cet établissement. ' +
    'Retirez-la de vos réservations pour en faire une autre.';
  return new ApiError(409, 'already_waiting', message);
}

export function alreadyBooked(): ApiError {
  const message = 'Vous avez déjà rendez-vous ce jour-là pour cette prestation.';
  return new ApiError(409, 'already_booked', message);
}

export function tooManyRequests(): ApiError {
  const message =
    'Vous êtes déjà sur liste d’attente pour de nombreux jours. ' +
    'Retirez une demande pour en ajouter une.';
  return new ApiError(422, 'too_many_waiting_requests', message);
}

export function listFull(): ApiError {
  const message = 'La liste d’attente est complète. Vous pouvez appeler l’établissement.';
  return new ApiError(422, 'waiting_list_full', message);
}

export function offerClosed(): ApiError {
  return new ApiError(409, 'offer_closed', 'Ce créneau ne vous est plus réservé.');
}
