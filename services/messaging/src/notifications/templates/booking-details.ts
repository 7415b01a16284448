import { manageBookingPath, type StateOf } from '@belle-heure/contracts';
import { formatAddress, formatDateTime, formatEuros, formatPhone } from '@belle-heure/locale';
import { calendarFile } from '../../mail/calendar-file';
import type { CalendarFile, Mail } from '../../mail/mail';
import type { Sending } from '../template';
import { depositFact } from './deposit-wording';

export type Booking = StateOf<'booking.reminder.due'>;

export function when({ timeZone }: Booking, instant: string, style?: 'long' | 'full'): string {
  return formatDateTime(instant, timeZone, style);
}

export function servicesOf({ lines }: Booking): string {
  return lines.map(({ title }) => title).join(', ');
}

function placeOf({ homeVisit, location, provider }: Booking): string {
  return homeVisit
    ? formatAddress(homeVisit.address)
    : (location ?? formatAddress(provider.address));
}

function relativeOf({ bookedFor }: Booking): string | null {
  return bookedFor && [bookedFor.firstName, bookedFor.lastName].filter(Boolean).join(' ');
}

function priceOf({ totalCents, homeVisit }: Booking): string {
  const fee = homeVisit?.feeCents ? `, dont ${formatEuros(homeVisit.feeCents)} de déplacement` : '';
  return formatEuros(totalCents) + fee;
}

export function visitFacts(booking: Booking): NonNullable<Mail['facts']> {
  return [
    ['Date', when(booking, booking.startsAt, 'full')],
    [booking.lines.length > 1 ? 'Services' : 'Service', servicesOf(booking)],
    ['Pour', relativeOf(booking)],
    ['Avec', booking.staffName],
    ['Prix', priceOf(booking)],
    ['Arrhes', depositFact(booking)],
    ['À domicile', booking.homeVisit && placeOf(booking)],
  ];
}

export function clientFacts(booking: Booking): Mail['facts'] {
  return [
    ...visitFacts(booking),
    ['Lieu', booking.homeVisit ? null : placeOf(booking)],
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
  const relative = relativeOf(booking);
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
      ...(relative ? [`Pour ${relative}`] : []),
      ...(booking.homeVisit ? [`À domicile\u00a0: ${priceOf(booking)}`] : []),
      [provider.name, formatPhone(provider.phone)].filter(Boolean).join(', '),
    ],
    organizer: sending.sender,
    attendee: sending.to,
  });
}
