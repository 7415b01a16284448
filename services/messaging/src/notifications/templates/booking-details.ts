import { manageBookingPath, type StateOf } from '@belle-heure/contracts';
import { formatAddress, formatDateTime, formatEuros, formatPhone } from '@belle-heure/locale';
import { calendarFile } from '../../mail/calendar-file';
import type { CalendarFile, Mail } from '../../mail/mail';
import type { Sending } from '../template';

export type Booking = StateOf<'booking.reminder.due'>;

export function when({ timeZone }: Booking, instant: string, style?: 'long' | 'full'): string {
  return formatDateTime(instant, timeZone, style);
}

export function servicesOf({ lines }: Booking): string {
  return lines.map(({ title }) => title).join(', ');
}

function placeOf({ location, provider }: Booking): string {
  return location ?? formatAddress(provider.address);
}

export function visitFacts(booking: Booking): NonNullable<Mail['facts']> {
  return [
    ['Date', when(booking, booking.startsAt, 'full')],
    [booking.lines.length > 1 ? 'Services' : 'Service', servicesOf(booking)],
    ['Avec', booking.staffName],
    ['Prix', formatEuros(booking.totalCents)],
  ];
}

export function clientFacts(booking: Booking): Mail['facts'] {
  return [
    ...visitFacts(booking),
    ['Lieu', placeOf(booking)],
    ['Téléphone', formatPhone(booking.provider.phone)],
  ];
}

export async function manageUrl(booking: Booking, sending: Sending): Promise<string> {
  return sending.url(manageBookingPath(await sending.unseal(booking.sealedLinkToken)));
}

/** It leaves out the signed link, since calendars are often shared. */
export function calendarOf(booking: Booking, changedAt: string, sending: Sending): CalendarFile {
  const { status, provider } = booking;
  const { cause: bookingId, version } = sending.notification;
  return calendarFile({
    uid: `${bookingId}@belle-heure`,
    sequence: version - 1,
    status: status === 'cancelled' ? 'CANCELLED' : status === 'pending' ? 'TENTATIVE' : 'CONFIRMED',
    startsAt: booking.startsAt,
    endsAt: booking.endsAt,
    changedAt,
    summary: `${servicesOf(booking)} · ${provider.name}`,
    location: placeOf(booking),
    description: [
      ...(status === 'pending' ? ['En attente de confirmation.'] : []),
      `${provider.name}, ${formatPhone(provider.phone)}`,
    ],
    organizer: sending.sender,
    attendee: sending.to,
  });
}
