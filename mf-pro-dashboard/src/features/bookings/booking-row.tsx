import type { ProBooking } from '@belle-heure/contracts';
import {
  formatDateTime,
  formatDay,
  formatEuros,
  formatPhone,
  formatTime,
  wallTimeIn,
} from '@belle-heure/locale';
import { ContactButton } from '@belle-heure/remote-kit';
import { BookingStatusBadge, Card, Fact } from '@belle-heure/ui';
import { Hourglass, MapPin, Phone, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './booking-row.module.css';
import { clientNameOf } from './client-name';
import { StatusControl } from './status-control';

const CANCELLED_BY = {
  client: 'Annulation par le client',
  professional: 'Annulation par l’établissement',
  system: 'Demande expirée sans réponse',
};

export function BookingRow({ booking }: { booking: ProBooking }): ReactElement {
  const { client, startsAt, timeZone, status, staff, expiresAt, cancelledBy } = booking;
  const clientName = clientNameOf(client);
  return (
    <Card as="li" className={styles.row}>
      <div className={styles.when}>
        <time dateTime={startsAt}>
          <strong>{formatDay(wallTimeIn(startsAt, timeZone).date)}</strong>{' '}
          {formatTime(startsAt, timeZone)} – {formatTime(booking.endsAt, timeZone)}
        </time>
        <BookingStatusBadge status={status} />
      </div>
      <div className={styles.details}>
        <h3>{clientName}</h3>
        <p>
          {booking.lines.map(({ title }) => title).join(' + ')} ·{' '}
          <strong>{formatEuros(booking.totalCents)}</strong>
        </p>
        <div className={styles.facts}>
          {client.phone && (
            <a href={`tel:${client.phone}`} className={styles.phone}>
              <Phone size={16} aria-hidden />
              {formatPhone(client.phone)}
            </a>
          )}
          {client.accountId && (
            <span className={styles.contact}>
              <ContactButton
                receiverId={client.accountId}
                label="Contacter"
                variant="ghost"
                openingMessage={`Bonjour, nous vous contactons au sujet de votre réservation du ${formatDateTime(startsAt, timeZone, 'long')}.`}
              />
            </span>
          )}
          {staff && <Fact icon={UserRound}>Avec {staff.name}</Fact>}
          {booking.location && <Fact icon={MapPin}>{booking.location}</Fact>}
          {status === 'pending' && expiresAt && (
            <Fact icon={Hourglass}>Répondre avant {formatDateTime(expiresAt, timeZone)}</Fact>
          )}
          {status === 'cancelled' && cancelledBy && <span>{CANCELLED_BY[cancelledBy]}</span>}
        </div>
        {booking.notes && <p className={styles.notes}>{booking.notes}</p>}
      </div>
      <StatusControl booking={booking} clientName={clientName} />
    </Card>
  );
}
