import type { ProBooking } from '@belle-heure/contracts';
import {
  formatAddress,
  formatDateTime,
  formatDay,
  formatEuros,
  formatPhone,
  formatTime,
  wallTimeIn,
} from '@belle-heure/locale';
import { ContactButton } from '@belle-heure/remote-kit';
import { BookingStatusBadge, Card, Fact } from '@belle-heure/ui';
import {
  CalendarDays,
  Hourglass,
  MapPin,
  Phone,
  Repeat,
  UserRound,
  UsersRound,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { tabAddress } from '../dashboard/tab-address';
import { DepositFact } from '../deposits/deposit-fact';
import styles from './booking-row.module.css';
import { clientNameOf } from './client-name';
import { StatusControl } from './status-control';

const CANCELLED_BY = {
  client: 'Annulation par le client',
  professional: 'Annulation par l’établissement',
  system: 'Demande expirée sans réponse',
};

function Note({ label, text }: { label: string; text?: string | null }): ReactNode {
  if (!text) return null;
  return (
    <p className={styles.notes}>
      <strong>{label}&nbsp;:</strong> {text}
    </p>
  );
}

interface BookingRowProps {
  booking: ProBooking;
  now: string;
}

export function BookingRow({ booking, now }: BookingRowProps): ReactElement {
  const { client, startsAt, timeZone, status, staff, expiresAt, cancelledBy } = booking;
  const { bookedFor, homeVisit } = booking;
  const { date } = wallTimeIn(startsAt, timeZone);
  return (
    <Card as="li" className={styles.row}>
      <div className={styles.when}>
        <time dateTime={startsAt}>
          <strong>{formatDay(date)}</strong> {formatTime(startsAt, timeZone)} –{' '}
          {formatTime(booking.endsAt, timeZone)}
        </time>
        <BookingStatusBadge status={status} />
      </div>
      <div className={styles.details}>
        <h3>{clientNameOf(client)}</h3>
        <p>
          {booking.lines.map(({ title }) => title).join(' + ')} ·{' '}
          <strong>{formatEuros(booking.totalCents)}</strong>
        </p>
        <div className={styles.facts}>
          {client.phone && (
            <a href={`tel:${client.phone}`} className={styles.link}>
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
          {status !== 'cancelled' && (
            <Link to={tabAddress('agenda', { date })} className={styles.link}>
              <CalendarDays size={16} aria-hidden />
              Voir dans l’agenda
            </Link>
          )}
          {staff && <Fact icon={UserRound}>Avec {staff.name}</Fact>}
          {bookedFor && <Fact icon={UsersRound}>Pour {clientNameOf(bookedFor)}</Fact>}
          {booking.seriesId && <Fact icon={Repeat}>Rendez-vous récurrent</Fact>}
          {homeVisit && <Fact icon={MapPin}>{formatAddress(homeVisit.address)}</Fact>}
          {booking.location && <Fact icon={MapPin}>{booking.location}</Fact>}
          <DepositFact booking={booking} />
          {status === 'pending' && expiresAt && (
            <Fact icon={Hourglass}>Répondre avant {formatDateTime(expiresAt, timeZone)}</Fact>
          )}
          {status === 'cancelled' && cancelledBy && <span>{CANCELLED_BY[cancelledBy]}</span>}
        </div>
        <Note label="Note du client" text={booking.notes} />
        <Note label="Accès" text={homeVisit?.accessNotes} />
        <Note label="Note interne" text={booking.teamNotes} />
      </div>
      <StatusControl booking={booking} now={now} />
    </Card>
  );
}
