import type { Clash } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';
import { ApiError } from '@belle-heure/service-kit';

function describe(clashes: Clash[], inSeries: boolean): string {
  const [first] = clashes;
  if (!first || clashes.length > 1) return `${clashes.length} dates ne sont pas libres.`;
  const reasons = first.obstacles.map(({ message }) => message).join(' ');
  return inSeries ? `Le ${formatDay(first.date, 'long')} n’est pas libre. ${reasons}` : reasons;
}

export function agendaConflict(clashes: Clash[], inSeries: boolean): ApiError {
  return new ApiError(409, 'agenda_conflict', describe(clashes, inSeries), { clashes });
}

export function blockNotFound(): ApiError {
  return new ApiError(404, 'block_not_found', 'Ce créneau bloqué n’existe plus.');
}

export function blockChanged(): ApiError {
  const message = 'Ce créneau bloqué vient d’être modifié. Vérifiez-le avant de recommencer.';
  return new ApiError(409, 'block_changed', message);
}
