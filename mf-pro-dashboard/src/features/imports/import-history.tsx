import { IMPORT_KIND_LABELS, type ImportRun } from '@belle-heure/contracts';
import { DEFAULT_TIME_ZONE, formatDateTime } from '@belle-heure/locale';
import { Badge } from '@belle-heure/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { useOwnEstablishment } from '../dashboard/queries';
import { tabAddress } from '../dashboard/tab-address';
import { useSectionPage } from '../dashboard/use-section-page';
import { ImportCard } from './import-card';
import styles from './imports.module.css';
import { useImports } from './queries';
import { describeCounts, STATUSES } from './wording';

function HistoryRow({ run }: { run: ImportRun }): ReactElement {
  const timeZone = useOwnEstablishment().data?.timeZone ?? DEFAULT_TIME_ZONE;
  const { label, tone } = STATUSES[run.status];
  return (
    <li>
      <Link to={tabAddress('imports', { import: run.id })} className={styles.linkRow}>
        <span className={styles.text}>
          <span className={styles.heading}>
            <strong>{IMPORT_KIND_LABELS[run.kind]}</strong>
            <Badge tone={tone}>{label}</Badge>
          </span>
          <span className={styles.muted}>
            {[run.fileName, formatDateTime(run.createdAt, timeZone, 'dated')]
              .filter(Boolean)
              .join(' · ')}
          </span>
          {!run.undo && <span className={styles.muted}>{describeCounts(run)}</span>}
        </span>
        <ChevronRight size={18} aria-hidden />
      </Link>
    </li>
  );
}

export function ImportHistory(): ReactElement {
  const [page, hrefFor] = useSectionPage('imports', 'page');
  return (
    <ImportCard title="Vos imports">
      <PagedList
        label="Imports"
        query={useImports(page)}
        hrefFor={hrefFor}
        errorTitle="Vos imports n’ont pas pu être chargés"
        empty={
          <p className={styles.muted}>
            Aucun import pour le moment. Chacun figurera ici, avec son bilan, et pourra être annulé.
          </p>
        }
      >
        {(run) => <HistoryRow key={run.id} run={run} />}
      </PagedList>
    </ImportCard>
  );
}
