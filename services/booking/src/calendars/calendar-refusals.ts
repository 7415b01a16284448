import { MAX_OUTSIDE_CALENDARS } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';

export function feedNotFound(): ApiError {
  return new ApiError(404, 'feed_not_found', 'Ce lien d’agenda n’est plus valable.');
}

export function calendarNotFound(): ApiError {
  return new ApiError(404, 'calendar_not_found', 'Cet agenda externe n’existe plus.');
}

export function calendarChanged(): ApiError {
  return new ApiError(
    409,
    'calendar_changed',
    'Cet agenda vient d’être modifié. Veuillez réessayer.',
  );
}

export function tooManyCalendars(): ApiError {
  const message = `Une personne peut avoir ${MAX_OUTSIDE_CALENDARS} agendas externes au maximum.`;
  return new ApiError(409, 'too_many_calendars', message);
}

export function tooManyReadings(): ApiError {
  const message = 'Trop de lectures d’agendas ont été demandées. Réessayez dans une minute.';
  return new ApiError(429, 'too_many_readings', message);
}
