import type { ClientSummary } from '@belle-heure/contracts';
import { Link } from 'react-router-dom';
import type { ReactElement } from 'react';
import { clientNameOf } from '../bookings/client-name';
import styles from './agenda.module.css';

interface BookingForProps {
  client: ClientSummary;
  /** The same agenda, with nobody waiting for a time. */
  exit: string;
}

/** Stays while a time is looked for, from day to day, for a client whose record led here. */
export function BookingFor({ client, exit }: BookingForProps): ReactElement {
  return (
    <p role="status" className={styles.bookingFor}>
      <span>
        Choisissez un créneau pour <strong>{clientNameOf(client)}</strong>
      </span>
      <Link to={exit} replace>
        Annuler
      </Link>
    </p>
  );
}
