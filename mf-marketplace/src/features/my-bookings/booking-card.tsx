import type { ClientBooking } from '@belle-heure/contracts';
import {
  formatAddress,
  formatDay,
  formatEuros,
  formatPhone,
  formatTime,
  wallTimeIn,
} from '@belle-heure/locale';
import { ContactButton } from '@belle-heure/remote-kit';
import {
  BookingStatusBadge,
  Button,
  ButtonLink,
  buttonClassName,
  Card,
  classNames,
  Fact,
} from '@belle-heure/ui';
import {
  Car,
  Clock,
  House,
  KeyRound,
  MapPin,
  MessageSquareText,
  Phone,
  UserRound,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { DepositFact } from '../deposits/deposit-fact';
import { paymentAddress } from '../deposits/payment-address';
import { BookAgainLink } from './book-again-link';
import styles from './booking-card.module.css';
import { explainStatus, titleOf } from './booking-wording';
import type { Change } from './change-dialog';

interface BookingCardProps {
  booking: ClientBooking;
  upcoming: boolean;
  onChange: (change: Change) => void;
  review?: ReactNode;
}

export function BookingCard({
  booking,
  upcoming,
  onChange,
  review,
}: BookingCardProps): ReactElement {
  const { provider, staff, startsAt, endsAt, timeZone, bookedFor, homeVisit } = booking;
  const { date } = wallTimeIn(startsAt, timeZone);
  const month = new Date(date).toLocaleDateString('fr-FR', { month: 'short', timeZone: 'UTC' });
  const explanation = explainStatus(booking, upcoming);
  const payment = booking.depositVoucher && paymentAddress(booking);
  return (
    <Card as="li" className={styles.card}>
      <p aria-hidden className={classNames(styles.date, upcoming && styles.upcoming)}>
        <strong>{Number(date.slice(8))}</strong>
        {month}
      </p>
      <div className={styles.heading}>
        <div>
          <h2>{titleOf(booking)}</h2>
          <p>
            {provider.name}
            {staff && !provider.closed && ` · avec\u00a0${staff.name}`}
          </p>
        </div>
        <BookingStatusBadge status={booking.status} />
      </div>
      <div className={styles.facts}>
        <Fact icon={Clock}>
          <time dateTime={startsAt} className={styles.when}>
            {formatDay(date, 'full')}, {formatTime(startsAt, timeZone)}&nbsp;–&nbsp;
            {formatTime(endsAt, timeZone)}
          </time>
        </Fact>
        {bookedFor && (
          <Fact icon={UserRound}>
            Pour {bookedFor.firstName} {bookedFor.lastName}
          </Fact>
        )}
        {homeVisit ? (
          <Fact icon={House}>À domicile&nbsp;: {formatAddress(homeVisit.address)}</Fact>
        ) : (
          <Fact icon={MapPin}>{booking.location ?? formatAddress(provider.address)}</Fact>
        )}
        {homeVisit?.accessNotes && (
          <Fact icon={KeyRound} className={styles.notes}>
            {homeVisit.accessNotes}
          </Fact>
        )}
        {homeVisit && homeVisit.feeCents > 0 && (
          <Fact icon={Car}>
            {formatEuros(homeVisit.feeCents)} de déplacement, compris dans le prix
          </Fact>
        )}
        {booking.notes && (
          <Fact icon={MessageSquareText} className={styles.notes}>
            {booking.notes}
          </Fact>
        )}
        <DepositFact booking={booking} />
        {explanation && <p className={styles.explanation}>{explanation}</p>}
        {!provider.closed && review}
      </div>
      <div className={styles.footer}>
        <strong>{formatEuros(booking.totalCents)}</strong>
        {upcoming && !provider.closed && (
          <a
            href={`tel:${provider.phone}`}
            className={buttonClassName({ variant: 'ghost', size: 'sm', className: styles.call })}
          >
            <Phone size={16} aria-hidden />
            {formatPhone(provider.phone)}
          </a>
        )}
        {!provider.closed && (
          <ContactButton
            receiverId={provider.id}
            label="Contacter"
            variant="ghost"
            openingMessage={`Bonjour, je vous contacte au sujet de ma réservation du ${formatDay(date, 'long')} à ${formatTime(startsAt, timeZone)}.`}
          />
        )}
        <div className={styles.changes}>
          {payment && (
            <ButtonLink to={payment} size="sm">
              Payer les arrhes
            </ButtonLink>
          )}
          {booking.canMove && (
            <Button
              variant="secondary"
              size="sm"
              onClick={() => onChange({ kind: 'move', booking })}
            >
              Déplacer
            </Button>
          )}
          {booking.canCancel && (
            <Button
              variant="secondary"
              size="sm"
              onClick={() => onChange({ kind: 'cancel', booking })}
            >
              Annuler
            </Button>
          )}
        </div>
        {!upcoming && <BookAgainLink booking={booking} />}
      </div>
    </Card>
  );
}
