import { FREE_TIMES_DAYS_AHEAD, type FreeTimes, type SearchResult } from '@belle-heure/contracts';
import { daysBetween, formatDay, formatEuros, formatWallTime } from '@belle-heure/locale';
import { Skeleton, VisuallyHidden } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { visitAddress } from '../booking/visit-address';
import styles from './next-times.module.css';
import type { CardTimes } from './queries';

function dayLabel(date: string, { today }: FreeTimes): string {
  return ['aujourd’hui', 'demain'][daysBetween(today, date)] ?? formatDay(date, 'long');
}

export function NextTimesSkeleton(): ReactElement {
  return (
    <div className={styles.times}>
      <Skeleton shape="line" className={styles.pendingDay} />
      <Skeleton className={styles.pendingSlots} />
    </div>
  );
}

/** A card's first free times, each a link to its confirmation. Every state has the same height. */
export function NextTimes({
  service,
  times,
}: {
  service: SearchResult;
  times: CardTimes;
}): ReactElement {
  if (times === 'loading') return <NextTimesSkeleton />;
  if (times === 'unchecked' || !times.date) {
    return (
      <div className={styles.none}>
        {times === 'unchecked'
          ? 'Disponibilités non vérifiées'
          : `Aucun créneau dans les ${FREE_TIMES_DAYS_AHEAD}\u00a0prochains jours`}
      </div>
    );
  }
  const day = dayLabel(times.date, times);
  return (
    <div className={styles.times}>
      <p>
        Libre <strong>{day}</strong>
      </p>
      <div className={styles.slots}>
        {times.slots.map(({ startsAt, time, priceCents }) => (
          <Link
            key={startsAt}
            to={visitAddress(service.id, { extraIds: [], startsAt })}
            rel="nofollow"
          >
            <VisuallyHidden>Réserver {day} à </VisuallyHidden>
            {formatWallTime(time)}{' '}
            {priceCents !== service.priceCents && <small>{formatEuros(priceCents)}</small>}
          </Link>
        ))}
      </div>
    </div>
  );
}
