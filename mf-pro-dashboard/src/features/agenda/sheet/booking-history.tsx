import { BOOKING_STATUS_LABELS, type AgendaDays, type HistoryEntry } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';
import { Badge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { BookingDetail } from '../queries';
import styles from './sheet.module.css';

const PARTIES = {
  client: 'par le client',
  professional: 'par l’établissement',
  system: 'automatiquement',
};

interface BookingHistoryProps {
  booking: BookingDetail;
  staff: AgendaDays['staff'];
}

export function BookingHistory({ booking, staff }: BookingHistoryProps): ReactElement {
  const { history, timeZone, deposit } = booking;
  // Nothing else can happen to a booking between its making and its payment.
  const payment = deposit && deposit.outcome !== 'void' && history[1];

  function changeOf({ change, status, startsAt, staffId }: HistoryEntry): string {
    const name = staff.length > 1 && staff.find(({ id }) => id === staffId)?.name;
    const place = formatDateTime(startsAt, timeZone) + (name ? `, avec ${name}` : '');
    return {
      created: `Pris pour le ${place}`,
      moved: `Déplacé au ${place}`,
      edited: 'Modifié',
      status_changed: `Passé à «\u00a0${BOOKING_STATUS_LABELS[status]}\u00a0»`,
    }[change];
  }

  return (
    <details className={styles.history}>
      <summary>Historique ({history.length})</summary>
      <ol>
        {history.toReversed().map((entry, i) => (
          <li key={i}>
            {entry === payment ? 'Arrhes payées' : changeOf(entry)}{' '}
            {entry.overridden && <Badge tone="warning">Forcé</Badge>}
            <small>
              Le {formatDateTime(entry.at, timeZone)},{' '}
              {entry.byName ? `par ${entry.byName}` : PARTIES[entry.by]}
            </small>
          </li>
        ))}
      </ol>
    </details>
  );
}
