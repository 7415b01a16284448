import {
  BOOKING_STATUS_LABELS,
  BOOKING_STATUSES,
  type BookingStatus,
  type ProBooking,
} from '@belle-heure/contracts';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { Button, SelectField } from '@belle-heure/ui';
import { Check } from 'lucide-react';
import { useRef, type MouseEvent, type ReactElement } from 'react';
import { useSetStatus } from './queries';
import styles from './status-control.module.css';

const FAILURE = 'Erreur lors de la mise à jour du statut';

/** A conflict has a reason that the professional can act on: the slot is taken, or it changed. */
function failureMessage(error: unknown): string {
  return error instanceof ApiError && error.status === 409
    ? `${FAILURE}. ${error.message}`
    : FAILURE;
}

interface StatusControlProps {
  booking: ProBooking;
  clientName: string;
}

export function StatusControl({ booking, clientName }: StatusControlProps): ReactElement {
  const { notify } = useShell();
  const change = useSetStatus(booking);
  const select = useRef<HTMLSelectElement>(null);

  function setStatus(status: BookingStatus): void {
    if (change.isPending) return;
    change
      .mutateAsync(status)
      .then(() => notify({ tone: 'success', message: 'Statut de la réservation mis à jour' }))
      .catch((error: unknown) => notify({ tone: 'error', message: failureMessage(error) }));
  }

  function confirm({ detail: clicks }: MouseEvent): void {
    // The button is about to go. From a keyboard, the focus must not go with it.
    if (clicks === 0) select.current?.focus();
    setStatus('confirmed');
  }

  return (
    <div role="group" aria-label={`Réservation de ${clientName}`} className={styles.control}>
      <SelectField
        ref={select}
        label="Statut"
        className={styles.status}
        value={change.isPending ? change.variables : booking.status}
        onChange={({ target }) => setStatus(target.value as BookingStatus)}
      >
        {BOOKING_STATUSES.map((status) => (
          <option key={status} value={status}>
            {BOOKING_STATUS_LABELS[status]}
          </option>
        ))}
      </SelectField>
      {booking.status === 'pending' && (
        <Button
          icon={Check}
          loading={change.isPending}
          className={styles.confirm}
          onClick={confirm}
        >
          Confirmer
        </Button>
      )}
    </div>
  );
}
