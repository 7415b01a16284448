import {
  BOOKING_STATUS_LABELS,
  BOOKING_STATUSES,
  type BookingStatus,
  type ProBooking,
} from '@belle-heure/contracts';
import { Button, SelectField } from '@belle-heure/ui';
import { Check } from 'lucide-react';
import { useRef, type MouseEvent, type ReactElement } from 'react';
import { clientNameOf } from './client-name';
import styles from './status-control.module.css';
import { useStatusChange } from './use-status-change';

interface StatusControlProps {
  booking: ProBooking;
  /** By the server's clock. */
  now: string;
  /** In place of a toast, which a dialog would cover. */
  onFailure?: (message: string) => void;
}

export function StatusControl({ booking, now, onFailure }: StatusControlProps): ReactElement {
  const { setStatus, saving, question } = useStatusChange(booking, now, onFailure);
  const select = useRef<HTMLSelectElement>(null);

  function confirm({ detail: clicks }: MouseEvent): void {
    // The button is about to go. From a keyboard, the focus must not go with it.
    if (clicks === 0) select.current?.focus();
    setStatus('confirmed');
  }

  return (
    <div
      role="group"
      aria-label={`Réservation de ${clientNameOf(booking.client)}`}
      className={styles.control}
    >
      <SelectField
        ref={select}
        label="Statut"
        className={styles.status}
        value={saving ?? booking.status}
        onChange={({ target }) => setStatus(target.value as BookingStatus)}
      >
        {BOOKING_STATUSES.map((status) => (
          <option key={status} value={status}>
            {BOOKING_STATUS_LABELS[status]}
          </option>
        ))}
      </SelectField>
      {booking.status === 'pending' && (
        <Button icon={Check} loading={saving !== null} className={styles.confirm} onClick={confirm}>
          Confirmer
        </Button>
      )}
      {question}
    </div>
  );
}
