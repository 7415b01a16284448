import { IMPORT_KIND_LABELS, type ImportKind, type ImportRun } from '@belle-heure/contracts';
import { formatNumber } from '@belle-heure/locale';
import { Alert, ButtonLink } from '@belle-heure/ui';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { tabAddress, type TabName } from '../../dashboard/tab-address';
import { ImportCard } from '../import-card';
import styles from '../imports.module.css';
import { IMPORTS, isWorking } from '../queries';
import { Outcome } from './outcome';
import { Overlaps, Rejections } from './report-lists';
import { UndoButton } from './undo-button';

const RESULTS: Record<ImportKind, [tab: TabName, label: string]> = {
  clients: ['clients', 'Voir les clients'],
  services: ['services', 'Voir les prestations'],
  appointments: ['agenda', 'Voir l’agenda'],
  loyalty: ['loyalty-card', 'Voir les cartes'],
};

function Counts({ run: { counts, kind } }: { run: ImportRun }): ReactElement {
  const figures: [label: string, count: number | false][] = [
    ['Lignes ajoutées', counts.added],
    ['Fiches complétées', kind === 'clients' && counts.completed],
    ['Déjà présentes ou répétées', counts.unchanged],
    ['Rejetées', counts.rejected],
    ['Chevauchements', kind === 'appointments' && counts.overlapping],
  ];
  return (
    <dl className={styles.counts}>
      {figures.map(
        ([label, count]) =>
          count !== false && (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{formatNumber(count)}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

interface ImportReportProps {
  run: ImportRun;
  /** The latest attempt to read it failed. */
  outdated: boolean;
}

export function ImportReport({ run, outdated }: ImportReportProps): ReactElement {
  const client = useQueryClient();
  const working = isWorking(run);
  const [tab, label] = RESULTS[run.kind];
  // It may have changed what any other tab shows.
  useEffect(() => {
    void client.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== IMPORTS[0] });
  }, [client, working]);

  const settled = !working && run.undo === null;
  return (
    <>
      <ImportCard
        title={`Import\u00a0: ${IMPORT_KIND_LABELS[run.kind].toLowerCase()}`}
        lead={run.fileName}
      >
        <Outcome run={run} />
        {outdated && working && (
          <Alert tone="warning">
            L’avancement n’a pas pu être actualisé. Nouvel essai en cours.
          </Alert>
        )}
        {run.undo === null && <Counts run={run} />}
        <div className={styles.actions}>
          <UndoButton run={run} />
          {settled && <ButtonLink to={tabAddress(tab)}>{label}</ButtonLink>}
        </div>
      </ImportCard>
      {settled && run.counts.overlapping > 0 && <Overlaps id={run.id} />}
      {settled && run.counts.rejected > 0 && <Rejections id={run.id} />}
    </>
  );
}
