import { ApiError } from '@belle-heure/remote-kit';
import { classNames, EmptyState } from '@belle-heure/ui';
import { ChevronLeft, FileQuestion } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Loaded } from '../../dashboard/loaded';
import { tabAddress } from '../../dashboard/tab-address';
import { useTabStart } from '../../dashboard/use-tab-start';
import type { FileChoice } from '../file/use-file-choice';
import styles from '../imports.module.css';
import { useImport } from '../queries';
import { DraftCard } from './draft-card';
import { ImportReport } from './import-report';

export function ImportPage({ id, choice }: { id: string; choice: FileChoice }): ReactElement {
  const query = useImport(id);
  const gone = query.error instanceof ApiError && [400, 404, 422].includes(query.error.status);
  // The button that starts a draft is far below the progress that replaces it.
  const start = useTabStart(query.data?.status === 'draft' ? 'draft' : 'report');
  return (
    <div ref={start} tabIndex={-1} className={classNames(styles.cards, styles.tab)}>
      <Link to={tabAddress('imports', { kind: choice.kind })} className={styles.back}>
        <ChevronLeft size={18} aria-hidden />
        {choice.file ? 'Revenir à l’aperçu' : 'Tous les imports'}
      </Link>
      {gone ? (
        <EmptyState icon={FileQuestion} title="Import introuvable" headingLevel={3}>
          Un import qui n’a pas été lancé est effacé au bout de deux heures. Choisissez de nouveau
          votre fichier.
        </EmptyState>
      ) : (
        <Loaded query={query} errorTitle="Cet import n’a pas pu être chargé" size="tall">
          {(run) =>
            run.status === 'draft' ? (
              <DraftCard run={run} onLeft={choice.clear} />
            ) : (
              <ImportReport run={run} outdated={query.isError} />
            )
          }
        </Loaded>
      )}
    </div>
  );
}
