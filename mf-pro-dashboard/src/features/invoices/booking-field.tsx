import type { ProBooking } from '@belle-heure/contracts';
import { Button } from '@belle-heure/ui';
import { Link2, X } from 'lucide-react';
import { useRef, useState, type ReactElement } from 'react';
import { AttachedBooking } from './attached-booking';
import { BookingPicker } from './booking-picker';
import styles from './invoices.module.css';

interface BookingFieldProps {
  bookingId: string | null;
  onChange: (booking: ProBooking | null) => void;
}

export function BookingField({ bookingId, onChange }: BookingFieldProps): ReactElement {
  const [picking, setPicking] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const idleLabel = picking ? 'Ne pas joindre' : 'Joindre à un rendez-vous';

  function pick(booking: ProBooking): void {
    onChange(booking);
    setPicking(false);
    button.current?.focus();
  }

  return (
    <div role="group" aria-label="Rendez-vous joint" className={styles.field}>
      <div className={bookingId ? styles.attached : undefined}>
        {bookingId && <AttachedBooking id={bookingId} />}
        <Button
          ref={button}
          variant={bookingId ? 'ghost' : 'secondary'}
          size="sm"
          icon={bookingId || picking ? X : Link2}
          onClick={() => (bookingId ? onChange(null) : setPicking(!picking))}
        >
          {bookingId ? 'Détacher' : idleLabel}
        </Button>
      </div>
      {picking ? (
        <BookingPicker onPick={pick} />
      ) : (
        <p className={styles.hint}>
          Facultatif. Un client qui a un compte retrouve la facture jointe dans son espace.
        </p>
      )}
    </div>
  );
}
