import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { TabHeader } from '../dashboard/tab-header';
import { useTabStart } from '../dashboard/use-tab-start';
import { ExportPanel } from '../export/export-panel';
import { NewImport } from './file/new-import';
import { useFileChoice } from './file/use-file-choice';
import { ImportHistory } from './import-history';
import styles from './imports.module.css';
import { ImportPage } from './run/import-page';

export function ImportsTab(): ReactElement {
  const [params] = useSearchParams();
  const id = params.get('import');
  // Held here, so that Back from a draft finds the file and its columns again.
  const choice = useFileChoice();
  const start = useTabStart(id ?? '');
  return (
    <section ref={start} tabIndex={-1} className={styles.tab}>
      <TabHeader title="Import et export" />
      <div className={styles.cards}>
        {id ? (
          <ImportPage key={id} id={id} choice={choice} />
        ) : (
          <>
            <NewImport choice={choice} />
            <ImportHistory />
            <ExportPanel />
          </>
        )}
      </div>
    </section>
  );
}
