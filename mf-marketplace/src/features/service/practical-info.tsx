import type { PublicEstablishment } from '@belle-heure/contracts';
import { formatWallTime, WEEKDAY_LABELS, weekdayOf, WEEKDAYS } from '@belle-heure/locale';
import { Button, Loading, Skeleton } from '@belle-heure/ui';
import { RotateCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAgenda } from '../booking/queries';
import styles from './service-details.module.css';

export function PracticalInfo({ provider }: { provider: PublicEstablishment }): ReactElement {
  const { street, postcode, city } = provider.address;
  return (
    <section className={styles.section}>
      <h2>Informations pratiques</h2>
      <div className={styles.practical}>
        <div>
          <h3>Adresse</h3>
          <address>
            {street ?? 'Se déplace à domicile'}
            <br />
            {postcode} {city}
          </address>
        </div>
        <div>
          <h3>Horaires d’ouverture</h3>
          <OpeningHours providerId={provider.id} />
        </div>
      </div>
    </section>
  );
}

function OpeningHours({ providerId }: { providerId: string }): ReactElement {
  const { data: agenda, isError, refetch } = useAgenda(providerId);
  if (!agenda && isError) {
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
  if (!agenda)
    return (
      <Loading>
        <Skeleton className={styles.hoursSkeleton} />
      </Loading>
    );
  return (
    <dl className={styles.hours}>
      {WEEKDAYS.map((weekday) => (
        <div key={weekday} aria-current={weekday === weekdayOf(agenda.today) ? 'date' : undefined}>
          <dt>{WEEKDAY_LABELS[weekday]}</dt>
          <dd>
            {agenda.hours[weekday].length === 0 && 'Fermé'}
            {agenda.hours[weekday].map(({ start, end }) => (
              <span key={start}>
                {formatWallTime(start)} – {formatWallTime(end)}
              </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  );
}
