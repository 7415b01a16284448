import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useIsOwner } from '../dashboard/use-is-owner';
import { useTabStart } from '../dashboard/use-tab-start';
import { ClientList } from './client-list';
import styles from './clients.module.css';
import { DuplicateList } from './duplicates/duplicate-list';
import { RecordPage } from './record/record-page';

export function ClientsTab(): ReactElement {
  const [params] = useSearchParams();
  const id = params.get('client');
  const list = useIsOwner() && params.get('view') === 'duplicates' ? 'duplicates' : 'clients';
  const start = useTabStart(id ?? list);

  return (
    <div ref={start} tabIndex={-1} className={styles.tab}>
      {id && <RecordPage key={id} id={id} />}
      {!id && (list === 'duplicates' ? <DuplicateList /> : <ClientList />)}
    </div>
  );
}
