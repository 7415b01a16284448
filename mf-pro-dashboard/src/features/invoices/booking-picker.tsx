import type { ProBooking } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { BookingStatusBadge, SearchField, SelectField } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { clientNameOf } from '../bookings/client-name';
import { useProBookings } from '../bookings/queries';
import { Loaded } from '../dashboard/loaded';
import { whenOf } from './attached-booking';
import styles from './invoices.module.css';

const SHOWN = 20;

export function BookingPicker({ onPick }: { onPick: (booking: ProBooking) => void }): ReactElement {
  const [q, setQ] = useState('');
  const [period, setPeriod] = useState<'past' | 'upcoming'>('past');
  const bookings = useProBookings({ q, period, pageSize: SHOWN });

  return (
    <>
      <div
        className={styles.filters}
        // Enter searches here; it must not send the invoice.
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      >
        <SearchField searched={q} onSearch={setQ} placeholder="Nom ou prestation" />
        <SelectField
          label="Période"
          value={period}
          onChange={({ target }) => setPeriod(target.value === 'past' ? 'past' : 'upcoming')}
        >
          <option value="past">Passés</option>
          <option value="upcoming">À venir</option>
        </SelectField>
      </div>
      <Loaded query={bookings} errorTitle="Vos rendez-vous n’ont pas pu être chargés">
        {({ items, total }) => (
          <>
            {total > 0 && (
              <ul aria-label="Rendez-vous" className={styles.choices}>
                {items.map((booking) => (
                  <li key={booking.id}>
                    <button type="button" onClick={() => onPick(booking)}>
                      <strong>{clientNameOf(booking.client)}</strong>
                      <BookingStatusBadge status={booking.status} />
                      <span className={styles.visit}>
                        {whenOf(booking)} · {booking.lines.map(({ title }) => title).join(', ')} ·{' '}
                        {formatEuros(booking.totalCents)}
                      </span>
                    </button>
                  </li>
                ))}
              </ul>
            )}
            <p role="status" className={styles.hint}>
              {total === 0 && 'Aucun rendez-vous ne correspond.'}
              {total > SHOWN && `${SHOWN} rendez-vous sur ${total}\u00a0: cherchez pour affiner.`}
            </p>
          </>
        )}
      </Loaded>
    </>
  );
}
