import type { ClientSummary } from '@belle-heure/contracts';
import { Alert, Dialog, Loading, SearchField, Skeleton } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { useClients } from '../queries';
import { ClientOutline } from './client-outline';
import styles from './duplicates.module.css';

interface PickDialogProps {
  exceptId: string;
  onPick: (client: ClientSummary) => void;
  onClose: () => void;
}

export function PickDialog({ exceptId, onPick, onClose }: PickDialogProps): ReactElement {
  const [search, setSearch] = useState('');
  const { data, error } = useClients({ search, pageSize: 6 });
  const others = data?.items.filter(({ id }) => id !== exceptId);
  return (
    <Dialog title="Choisir l’autre fiche" onClose={onClose}>
      <div className={styles.options}>
        <SearchField searched={search} placeholder="Nom, téléphone ou email" onSearch={setSearch} />
        {error && <Alert tone="error">{error.message}</Alert>}
        {!others && !error && (
          <Loading>
            <Skeleton shape="line" />
          </Loading>
        )}
        {others?.length === 0 && <p role="status">Aucune autre fiche ne correspond.</p>}
        {others?.map((client) => (
          <button
            key={client.id}
            type="button"
            className={styles.option}
            onClick={() => onPick(client)}
          >
            <ClientOutline client={client} />
          </button>
        ))}
      </div>
    </Dialog>
  );
}
