import type { Slot } from '@belle-heure/contracts';
import { formatDateTime, formatDuration, formatEuros } from '@belle-heure/locale';
import { Button } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './booking-panel.module.css';
import { Price } from './price';
import { useAgenda } from './queries';
import { totalOf, usualPriceOf, type Visit } from './visit';

interface BookingBarProps {
  visit: Visit;
  choice: { slot: Slot; timeZone: string } | undefined;
  onBook: () => void;
}

export function BookingBar({ visit, choice, onBook }: BookingBarProps): ReactElement {
  const duration = formatDuration(totalOf(visit.services, 'durationMinutes'));
  const { data: agenda } = useAgenda(visit.provider.id);
  const payment = agenda?.asksDeposits ? 'arrhes possibles' : 'paiement sur place';
  return (
    <div className={styles.bar}>
      <p aria-live="polite">
        <strong>{choice ? <Price {...choice.slot} /> : formatEuros(usualPriceOf(visit))}</strong>{' '}
        {choice
          ? formatDateTime(choice.slot.startsAt, choice.timeZone)
          : `${duration} · ${visit.homeVisit?.feeCents ? 'déplacement compris' : payment}`}
      </p>
      <Button size="lg" onClick={onBook}>
        Réserver
      </Button>
    </div>
  );
}
