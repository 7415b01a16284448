import type { AgendaDays } from '@belle-heure/contracts';
import { formatDay, formatEuros, formatTime, plural } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import { Loaded } from '../dashboard/loaded';
import { tabAddress } from '../dashboard/tab-address';
import { BookingLine } from './booking-line';
import styles from './overview.module.css';
import { Part } from './part';
import { useToday } from './queries';

const SHOWN = 4;

function Glance({ day }: { day: AgendaDays }): ReactElement {
  const { bookings, days, now, timeZone, today } = day;
  const date = formatDay(today, 'long');
  if (bookings.length === 0) {
    const open = days.some(({ staff }) => staff.some(({ openings }) => openings.length > 0));
    return (
      <p className={styles.empty}>
        {open ? `Aucun rendez-vous ce ${date}.` : `Votre établissement est fermé ce ${date}.`}
      </p>
    );
  }
  const kept = bookings.filter(({ status }) => status !== 'no_show');
  const cents = kept.reduce((total, { totalCents }) => total + totalCents, 0);
  const left = kept.filter(({ status, endsAt }) => status !== 'completed' && endsAt > now);
  return (
    <>
      <p className={styles.summary}>
        {date} : <strong>{plural(kept.length, 'rendez-vous', 'rendez-vous')}</strong>, pour{' '}
        <strong>{formatEuros(cents)}</strong>.{' '}
        {left.length > 0
          ? `Il\u00a0en\u00a0reste\u00a0${left.length}.`
          : 'La journée est terminée.'}
      </p>
      {left.length > 0 && (
        <ul aria-label="Prochains rendez-vous">
          {left.slice(0, SHOWN).map((booking) => (
            <BookingLine
              key={booking.id}
              booking={booking}
              when={formatTime(booking.startsAt, timeZone)}
            />
          ))}
        </ul>
      )}
    </>
  );
}

export function Today(): ReactElement {
  const today = useToday();
  return (
    <Part title="Aujourd’hui" more={{ to: tabAddress('agenda'), label: 'Ouvrir l’agenda' }}>
      <Loaded query={today} errorTitle="Votre journée n’a pas pu être chargée">
        {(day) => <Glance day={day} />}
      </Loaded>
    </Part>
  );
}
