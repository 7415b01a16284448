import type { ClientSummary } from '@belle-heure/contracts';
import { ApiError, useShell } from '@belle-heure/remote-kit';
import { Alert, FormDialog } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { ClientOutline } from './client-outline';
import styles from './duplicates.module.css';
import { useMerge } from './use-merge';

interface MergeDialogProps {
  /** The first is kept, unless the other is chosen. */
  records: [ClientSummary, ClientSummary];
  onMerged?: (keptId: string) => void;
  onClose: () => void;
}

export function MergeDialog({ records, onMerged, onClose }: MergeDialogProps): ReactElement {
  const { notify } = useShell();
  const merge = useMerge();
  const [first, second] = records;
  const [keptId, setKeptId] = useState(first.id);
  const [warning, setWarning] = useState<string | null>(null);
  const isWarning = (error: Error | null): boolean =>
    error instanceof ApiError && error.code === 'different_accounts';

  function onSuccess(): void {
    notify({ tone: 'success', message: 'Fiches fusionnées' });
    onClose();
    onMerged?.(keptId);
  }
  const otherId = keptId === first.id ? second.id : first.id;
  const submit = (): void =>
    merge.mutate(
      { keptId, otherId, acrossAccounts: warning !== null },
      { onSuccess, onError: (error) => isWarning(error) && setWarning(error.message) },
    );

  return (
    <FormDialog
      title="Fusionner deux fiches"
      submitLabel={warning ? 'Fusionner quand même' : 'Fusionner'}
      busy={merge.isPending}
      error={isWarning(merge.error) ? null : merge.error}
      onSubmit={submit}
      onClose={onClose}
    >
      {warning && <Alert tone="warning">{warning}</Alert>}
      <p>
        Les rendez-vous, les notes et les points sont réunis, et les coordonnées qui diffèrent sont
        gardées dans une note. Une fusion ne peut pas être annulée.
      </p>
      <fieldset className={styles.options}>
        <legend>Coordonnées à garder en premier</legend>
        {records.map((client) => (
          <label key={client.id} className={styles.option}>
            <input
              type="radio"
              name="kept"
              checked={keptId === client.id}
              onChange={() => setKeptId(client.id)}
            />
            <ClientOutline client={client} />
          </label>
        ))}
      </fieldset>
    </FormDialog>
  );
}
