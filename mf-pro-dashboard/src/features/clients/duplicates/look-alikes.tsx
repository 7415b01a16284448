import type { ClientSummary } from '@belle-heure/contracts';
import { Button } from '@belle-heure/ui';
import { Merge } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { tabAddress } from '../../dashboard/tab-address';
import clients from '../clients.module.css';
import { useDuplicates } from '../queries';
import { RecordSection } from '../record/record-section';
import { ClientOutline } from './client-outline';
import styles from './duplicates.module.css';
import { MergeDialog } from './merge-dialog';
import { PickDialog } from './pick-dialog';

/** A record's possible duplicates, and the way to merge it with any other. */
export function LookAlikes({ client }: { client: ClientSummary }): ReactElement {
  const navigate = useNavigate();
  const [other, setOther] = useState<ClientSummary | 'picking' | null>(null);
  const { data, isError } = useDuplicates({ clientId: client.id });
  const alike = data?.items.map(({ older, newer }) => (older.id === client.id ? newer : older));
  const close = (): void => setOther(null);

  return (
    <RecordSection title="Doublons">
      <p className={clients.muted}>
        {isError && 'Les fiches semblables n’ont pas pu être recherchées.'}
        {alike &&
          !isError &&
          (alike.length > 0
            ? 'Est-ce la même personne\u00a0? Choisissez une fiche pour la fusionner.'
            : 'Aucune fiche ne ressemble à celle-ci.')}
      </p>
      {alike?.map((record) => (
        <button
          key={record.id}
          type="button"
          className={styles.option}
          onClick={() => setOther(record)}
        >
          <ClientOutline client={record} />
        </button>
      ))}
      <div>
        <Button variant="secondary" size="sm" icon={Merge} onClick={() => setOther('picking')}>
          Fusionner avec une autre fiche
        </Button>
      </div>
      {other === 'picking' && <PickDialog exceptId={client.id} onPick={setOther} onClose={close} />}
      {other && other !== 'picking' && (
        <MergeDialog
          records={[client, other]}
          onMerged={(id) => void navigate(tabAddress('clients', { client: id }), { replace: true })}
          onClose={close}
        />
      )}
    </RecordSection>
  );
}
