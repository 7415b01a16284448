import { IMPORT_REJECTION_DAYS } from '@belle-heure/contracts';
import { formatDateTime, wallTimeIn } from '@belle-heure/locale';
import { DownloadButton } from '@belle-heure/remote-kit';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { agendaHref } from '../../agenda/agenda-address';
import { PagedList } from '../../dashboard/paged-list';
import { useSectionPage } from '../../dashboard/use-section-page';
import { FileLine, joinCells } from '../file-line';
import { ImportCard } from '../import-card';
import styles from '../imports.module.css';
import { useOverlaps, useRejections } from '../queries';

export function Overlaps({ id }: { id: string }): ReactElement {
  const [page, hrefFor] = useSectionPage('imports', 'overlaps');
  return (
    <ImportCard
      title="Chevauchements à venir"
      lead="Ces rendez-vous tombent sur un créneau déjà pris. Ils sont dans votre agenda, marqués d’un triangle."
    >
      <PagedList
        label="Chevauchements"
        query={useOverlaps(id, page)}
        hrefFor={hrefFor}
        errorTitle="Les chevauchements n’ont pas pu être chargés"
        empty={<p>Il n’en reste aucun à régler.</p>}
      >
        {({ id: booking, startsAt, timeZone, clientName, staffName }) => (
          <li key={booking}>
            <Link
              to={agendaHref({ date: wallTimeIn(startsAt, timeZone).date, booking })}
              className={styles.linkRow}
            >
              <span className={styles.text}>
                <strong>{clientName}</strong>
                <span className={styles.muted}>
                  {formatDateTime(startsAt, timeZone, 'full')} · avec {staffName}
                </span>
              </span>
              <ChevronRight size={18} aria-hidden />
            </Link>
          </li>
        )}
      </PagedList>
    </ImportCard>
  );
}

export function Rejections({ id }: { id: string }): ReactElement {
  const [page, hrefFor] = useSectionPage('imports', 'rejected');
  const query = useRejections(id, page);
  return (
    <ImportCard
      title="Lignes rejetées"
      lead={`Téléchargez-les, corrigez-les dans votre tableur, puis importez ce nouveau fichier. Elles sont gardées ${IMPORT_REJECTION_DAYS} jours.`}
    >
      {Boolean(query.data?.total) && (
        <div>
          <DownloadButton
            fileName="lignes-rejetees.csv"
            read={(api) =>
              api('GET /api/booking/pro/imports/:id/rejections/file', { params: { id } })
            }
          />
        </div>
      )}
      <PagedList
        label="Lignes rejetées"
        query={query}
        hrefFor={hrefFor}
        errorTitle="Les lignes rejetées n’ont pas pu être chargées"
        empty={<p>Ces lignes ont été effacées.</p>}
      >
        {({ line, reason, cells }) => (
          <FileLine key={line} line={line} details={joinCells(cells)} rejection={reason} />
        )}
      </PagedList>
    </ImportCard>
  );
}
