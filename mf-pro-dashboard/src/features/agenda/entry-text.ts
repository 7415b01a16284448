import type { ProBooking } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';
import { clientNameOf } from '../bookings/client-name';
import type { Entry } from './geometry/columns';
import type { Place } from './geometry/move';
import { DAY_MINUTES, formatSpan, type Span } from './geometry/wall-minutes';

/** Who comes: the client, or the relative that they booked for. */
export const visitorOf = ({ bookedFor, client }: ProBooking): string =>
  clientNameOf(bookedFor ?? client);

export const servicesOf = ({ lines }: ProBooking): string =>
  lines.map(({ title }) => title).join(' + ');

export function titleOf(entry: Entry): string {
  return entry.kind === 'booking' ? visitorOf(entry) : (entry.label ?? 'Temps bloqué');
}

export function spanOf({ start, minutes }: Omit<Place, 'column'>): string {
  return formatSpan({ start, end: start + minutes });
}

export function holdTimeOf(hold: Span): string {
  return hold.end - hold.start === DAY_MINUTES ? 'toute la journée' : formatSpan(hold);
}

export function describePlace(place: Place): string {
  const { date, staffName } = place.column;
  return `${formatDay(date)}, ${spanOf(place)}${staffName ? `, avec ${staffName}` : ''}`;
}
