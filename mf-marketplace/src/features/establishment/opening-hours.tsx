import type { PublicAgenda } from '@belle-heure/contracts';
import {
  formatDays,
  formatWallTime,
  WEEKDAY_LABELS,
  weekdayOf,
  WEEKDAYS,
} from '@belle-heure/locale';
import { Button, Loading, Skeleton } from '@belle-heure/ui';
import { RotateCw } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { useAgenda } from '../booking/queries';
import styles from './practical-info.module.css';
import { useAgendaIfAny } from './queries';

const CLOSURES_SHOWN = 3;

interface OpeningHoursProps {
  providerId: string;
}

/** In the server's HTML when booking answers; otherwise the browser asks again, and can say why. */
export function OpeningHours(props: OpeningHoursProps): ReactElement {
  return (
    <Suspense fallback={<HoursSkeleton />}>
      <FirstAnswer {...props} />
    </Suspense>
  );
}

function FirstAnswer({ providerId }: OpeningHoursProps): ReactElement {
  const agenda = useAgendaIfAny(providerId);
  return agenda ? <Week agenda={agenda} /> : <AskedAgain providerId={providerId} />;
}

function AskedAgain({ providerId }: OpeningHoursProps): ReactElement {
  const { data: agenda, isError, refetch } = useAgenda(providerId);
  if (agenda) return <Week agenda={agenda} />;
  if (!isError) return <HoursSkeleton />;
  return (
    <>
      <p>Les horaires n’ont pas pu être chargés.</p>
      <Button
        variant="secondary"
        size="sm"
        icon={RotateCw}
        onClick={() => void refetch()}
        className={styles.reload}
      >
        Recharger les horaires
      </Button>
    </>
  );
}

function Week({ agenda: { hours, today, closures } }: { agenda: PublicAgenda }): ReactElement {
  return (
    <>
      {' '}
      <dl className={styles.hours}>
        {WEEKDAYS.map((weekday) => (
          <div key={weekday} aria-current={weekday === weekdayOf(today) ? 'date' : undefined}>
            <dt>{WEEKDAY_LABELS[weekday]}</dt>
            <dd>
              {hours[weekday].length === 0 && 'Fermé'}
              {hours[weekday].map(({ start, end }) => (
                <span key={start}>{`${formatWallTime(start)} – ${formatWallTime(end)}`}</span>
              ))}
            </dd>
          </div>
        ))}
      </dl>
      {closures.slice(0, CLOSURES_SHOWN).map(({ from, to }) => (
        <p key={from} className={styles.closure}>{`Fermé ${formatDays(from, to, today)}`}</p>
      ))}
    </>
  );
}

function HoursSkeleton(): ReactElement {
  return (
    <Loading>
      <Skeleton className={styles.skeleton} />
    </Loading>
  );
}
