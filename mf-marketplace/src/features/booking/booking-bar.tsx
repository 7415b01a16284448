import type { PublicService, Slot } from '@belle-heure/contracts';
import { formatDateTime, formatDuration, formatEuros } from '@belle-heure/locale';
import { Button } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './booking-panel.module.css';

interface BookingBarProps {
  service: PublicService;
  choice: { slot: Slot; timeZone: string } | undefined;
  onBook: () => void;
}

export function BookingBar({ service, choice, onBook }: BookingBarProps): ReactElement {
  return (
    <div className={styles.bar}>
      <p aria-live="polite">
        <strong>{formatEuros(choice?.slot.priceCents ?? service.priceCents)}</strong>{' '}
        {choice
          ? formatDateTime(choice.slot.startsAt, choice.timeZone)
          : `${formatDuration(service.durationMinutes)} · paiement sur place`}
      </p>
      <Button size="lg" onClick={onBook}>
        Réserver
      </Button>
    </div>
  );
}
