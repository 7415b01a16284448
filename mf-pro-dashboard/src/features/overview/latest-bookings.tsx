import { formatDateTime } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { useProBookings } from '../bookings/queries';
import { Loaded } from '../dashboard/loaded';
import { tabAddress } from '../dashboard/tab-address';
import { BookingLine } from './booking-line';
import styles from './overview.module.css';
import { Part } from './part';

const SHOWN = 5;

export function LatestBookings(): ReactElement {
  const latest = useProBookings({ pageSize: SHOWN });
  return (
    <Part title="Dernières réservations" more={{ to: tabAddress('bookings'), label: 'Tout voir' }}>
      <Loaded query={latest} errorTitle="Vos réservations n’ont pas pu être chargées">
        {({ items }) =>
          items.length === 0 ? (
            <p className={styles.empty}>Aucune réservation</p>
          ) : (
            <ul>
              {items.map((booking) => (
                <BookingLine
                  key={booking.id}
                  booking={booking}
                  when={formatDateTime(booking.startsAt, booking.timeZone)}
                />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Part>
  );
}
