import { formatAddress, formatDateTime, formatDuration, formatEuros } from '@belle-heure/locale';
import { Button, defaultImageFor, Fact, Illustration } from '@belle-heure/ui';
import { CalendarDays, Car, House, MapPin, UserRound } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './confirmation-dialog.module.css';
import type { Home } from './draft';
import { Price, REFERENCE_PRICE_NOTE, type Priced } from './price';
import { totalOf, type Visit } from './visit';

interface BookingSummaryProps {
  visit: Visit;
  home: Home | undefined;
  startsAt: string;
  timeZone: string;
  price: Priced;
  onChangeHome: () => void;
}

export function BookingSummary(props: BookingSummaryProps): ReactElement {
  const { home, price } = props;
  const { services, provider, staff, homeVisit } = props.visit;
  const when = formatDateTime(props.startsAt, props.timeZone, 'long');
  const feeCents = homeVisit?.feeCents ?? 0;
  return (
    <div className={styles.summary}>
      <div className={styles.service}>
        <Illustration src={defaultImageFor(services[0])} eager />
        <p>
          <strong>{services.map(({ title }) => title).join(' + ')}</strong>{' '}
          <small>
            {provider.name} · {formatDuration(totalOf(services, 'durationMinutes'))}
          </small>
        </p>
        <p className={styles.price}>
          <Price {...price} />
        </p>
      </div>
      <Fact icon={CalendarDays}>
        <strong>{when.charAt(0).toUpperCase() + when.slice(1)}</strong>
      </Fact>
      {staff && <Fact icon={UserRound}>Avec {staff.name}</Fact>}
      {feeCents > 0 && <Fact icon={Car}>Dont {formatEuros(feeCents)} de déplacement</Fact>}
      {home ? (
        <div className={styles.home}>
          <Fact icon={House}>
            {formatAddress(home.address)} {home.accessNotes && <small>{home.accessNotes}</small>}
          </Fact>
          <Button
            variant="ghost"
            size="sm"
            aria-label="Modifier l’adresse"
            onClick={props.onChangeHome}
          >
            Modifier
          </Button>
        </div>
      ) : (
        <Fact icon={MapPin}>{services[0].location ?? formatAddress(provider.address)}</Fact>
      )}
      {price.referencePriceCents !== null && <p className={styles.terms}>{REFERENCE_PRICE_NOTE}</p>}
    </div>
  );
}
