import { formatDay, formatEuros, formatTime, wallTimeIn } from '@belle-heure/locale';
import { BookingStatusBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PagedList } from '../../dashboard/paged-list';
import { tabAddress } from '../../dashboard/tab-address';
import clients from '../clients.module.css';
import { useHistory } from '../queries';
import { RecordSection } from './record-section';
import styles from './record.module.css';
import { useSectionPage } from '../../dashboard/use-section-page';

export function HistorySection({ id }: { id: string }): ReactElement {
  const [page, hrefFor] = useSectionPage('clients', 'history');
  return (
    <RecordSection title="Historique">
      <PagedList
        label="Rendez-vous"
        query={useHistory(id, page)}
        hrefFor={hrefFor}
        errorTitle="L’historique n’a pas pu être chargé"
        empty={<p className={clients.muted}>Aucune réservation</p>}
      >
        {({ id, startsAt, timeZone, lines, staff, totalCents, status }) => {
          const { date } = wallTimeIn(startsAt, timeZone);
          return (
            <li key={id} className={styles.entry}>
              <Link to={tabAddress('agenda', { date })} className={styles.visit}>
                <strong>{lines.map(({ title }) => title).join(' + ')}</strong>
                <span className={clients.muted}>
                  {formatDay(date, 'dated')} à {formatTime(startsAt, timeZone)}
                  {staff && ` · ${staff.name}`}
                </span>
              </Link>
              <div className={styles.outcome}>
                {formatEuros(totalCents)}
                <BookingStatusBadge status={status} />
              </div>
            </li>
          );
        }}
      </PagedList>
    </RecordSection>
  );
}
