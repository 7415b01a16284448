import type { Offer } from '@belle-heure/contracts';
import { formatAddress, formatDateTime, formatDuration, formatEuros } from '@belle-heure/locale';
import { useSession } from '@belle-heure/remote-kit';
import { Alert, Button, Card, Fact } from '@belle-heure/ui';
import { CalendarDays, House, MapPin, UserRound } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { BookingTerms } from '../booking/booking-terms';
import { DepositNotice } from '../deposits/deposit-notice';
import { TimeLeft } from './time-left';
import { useOfferAnswer } from './use-offer-answer';
import styles from './waiting-list.module.css';
import { capitalised, titleOf } from './waiting-wording';

interface OfferCardProps {
  token: string;
  offer: Offer;
  /** When, by this device's clock, the offer was read. */
  readAt: number;
}

export function OfferCard({ token, offer, readAt }: OfferCardProps): ReactElement {
  const { provider, staffName, priceCents, deposit, startsAt, timeZone } = offer;
  const session = useSession();
  const now = new Date(Date.parse(offer.expiresAt) - offer.secondsLeft * 1000).toISOString();
  const { take, decline, pending, refusal } = useOfferAnswer(token);
  const [firstPriceCents] = useState(priceCents);
  return (
    <Card className={styles.card}>
      <TimeLeft offer={offer} readAt={readAt} />
      <div className={styles.heading}>
        <div>
          <h2>{titleOf(offer)}</h2>
          <p>
            {provider.name} · {formatDuration(offer.durationMinutes)}
          </p>
        </div>
        <strong className={styles.price}>{formatEuros(priceCents)}</strong>
      </div>
      <div className={styles.facts}>
        <Fact icon={CalendarDays}>
          <strong>{capitalised(formatDateTime(startsAt, timeZone, 'long'))}</strong>
        </Fact>
        {staffName && <Fact icon={UserRound}>Avec {staffName}</Fact>}
        {offer.atHome ? (
          <Fact icon={House}>À votre domicile</Fact>
        ) : (
          <Fact icon={MapPin}>{offer.location ?? formatAddress(provider.address)}</Fact>
        )}
      </div>
      <DepositNotice asked={{ terms: deposit, now }} {...{ priceCents, startsAt, timeZone }} />
      <BookingTerms providerId={provider.id} withDeposit={deposit !== null} />
      {deposit && session.status === 'anonymous' && (
        <Alert>Vous vous connecterez juste avant de payer.</Alert>
      )}
      {priceCents !== firstPriceCents && (
        <Alert tone="warning">
          Le prix de ce créneau est passé de {formatEuros(firstPriceCents)} à{' '}
          {formatEuros(priceCents)}.
        </Alert>
      )}
      {refusal && <Alert tone="error">{refusal}</Alert>}
      <div className={styles.answers}>
        <Button
          size="lg"
          loading={pending === 'take'}
          onClick={() => take({ expectedPriceCents: priceCents, expectedDeposit: deposit })}
        >
          {deposit
            ? `Réserver et payer ${formatEuros(deposit.amountCents)}`
            : 'Réserver ce créneau'}
        </Button>
        <Button variant="ghost" loading={pending === 'decline'} onClick={decline}>
          Le laisser à quelqu’un d’autre
        </Button>
      </div>
    </Card>
  );
}
