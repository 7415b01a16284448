import type { ProBooking } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { useBookingDetail } from '../agenda/queries';
import { clientNameOf } from '../bookings/client-name';

export const whenOf = ({ startsAt, timeZone }: ProBooking): string =>
  formatDateTime(startsAt, timeZone, 'dated');

/** Billing knows no client's name: it is asked of booking, and the line makes do without it. */
export function AttachedBooking({ id }: { id: string }): ReactElement {
  const { data: booking } = useBookingDetail(id);
  if (!booking) return <p>Jointe à un rendez-vous</p>;
  return (
    <p>
      {clientNameOf(booking.client)}, le {whenOf(booking)}
      {booking.client.accountId === null && ' (sans compte\u00a0: à lui remettre vous-même)'}
    </p>
  );
}
