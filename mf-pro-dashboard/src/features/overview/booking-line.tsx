import type { ProBooking } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { BookingStatusBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { clientNameOf } from '../bookings/client-name';
import styles from './overview.module.css';

export function BookingLine({
  booking,
  when,
}: {
  booking: ProBooking;
  when: string;
}): ReactElement {
  const { client, lines, staff, status, totalCents } = booking;
  const services = lines.map(({ title }) => title).join(' + ');
  return (
    <li className={styles.line}>
      <div>
        <strong>{clientNameOf(client)}</strong>
        <p>{[when, services, staff?.name].filter(Boolean).join(' · ')}</p>
      </div>
      <div className={styles.outcome}>
        <BookingStatusBadge status={status} />
        <p>{formatEuros(totalCents)}</p>
      </div>
    </li>
  );
}
