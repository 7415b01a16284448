import type { ProBooking } from '@belle-heure/contracts';
import {
  formatAddress,
  formatDateTime,
  formatDay,
  formatDuration,
  formatEuros,
  formatTime,
  wallTimeIn,
} from '@belle-heure/locale';
import { Fact } from '@belle-heure/ui';
import {
  Hourglass,
  House,
  KeyRound,
  MapPin,
  Repeat,
  TriangleAlert,
  UserRound,
  Users,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { clientNameOf } from '../../bookings/client-name';
import { DepositFact, isUnpaid } from '../../deposits/deposit-fact';
import styles from './sheet.module.css';

export function BookingFacts({ booking }: { booking: ProBooking }): ReactElement {
  const { startsAt, endsAt, timeZone, staff, homeVisit, location, expiresAt, lines } = booking;
  const address = homeVisit && formatAddress(homeVisit.address);
  const fee = homeVisit?.feeCents ?? 0;
  return (
    <>
      <div className={styles.facts}>
        <p className={styles.when}>
          {formatDay(wallTimeIn(startsAt, timeZone).date, 'long')}, {formatTime(startsAt, timeZone)}
          &nbsp;–&nbsp;{formatTime(endsAt, timeZone)}
        </p>
        {staff && <Fact icon={UserRound}>Avec {staff.name}</Fact>}
        {booking.bookedFor && <Fact icon={Users}>Réservé par {clientNameOf(booking.client)}</Fact>}
        {address && (
          <Fact icon={House}>
            <a
              href={`https://www.openstreetmap.org/search?query=${encodeURIComponent(address)}`}
              target="_blank"
              rel="noreferrer"
            >
              {address}
            </a>
          </Fact>
        )}
        {homeVisit?.accessNotes && <Fact icon={KeyRound}>{homeVisit.accessNotes}</Fact>}
        {!homeVisit && location && <Fact icon={MapPin}>{location}</Fact>}
        <DepositFact booking={booking} />
        {booking.status === 'pending' && !isUnpaid(booking) && expiresAt && (
          <Fact icon={Hourglass}>Répondre avant {formatDateTime(expiresAt, timeZone)}</Fact>
        )}
        {booking.seriesId && <Fact icon={Repeat}>Fait partie d’une série</Fact>}
        {booking.forced && (
          <Fact icon={TriangleAlert}>
            {booking.source === 'import' ? 'Importé' : 'Forcé'} sur un créneau qui n’était pas libre
          </Fact>
        )}
      </div>
      <ul aria-label="Prestations" className={styles.lines}>
        {lines.map(({ title, durationMinutes, priceCents }, i) => (
          <li key={i}>
            <span>
              {title} <small>{formatDuration(durationMinutes)}</small>
            </span>
            {formatEuros(priceCents)}
          </li>
        ))}
        {fee > 0 && (
          <li>
            <span>Déplacement</span>
            {formatEuros(fee)}
          </li>
        )}
        {(lines.length > 1 || fee > 0) && (
          <li>
            <strong>Total</strong>
            <strong>{formatEuros(booking.totalCents)}</strong>
          </li>
        )}
      </ul>
      {booking.notes && (
        <p className={styles.note}>
          <strong>Note du client</strong> {booking.notes}
        </p>
      )}
      {booking.teamNotes && (
        <p className={styles.note}>
          <strong>Note interne</strong> {booking.teamNotes}
        </p>
      )}
    </>
  );
}
