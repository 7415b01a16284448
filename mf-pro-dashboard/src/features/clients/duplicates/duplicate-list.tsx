import type { DuplicatePair } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { useShell } from '@belle-heure/remote-kit';
import { Badge, Button, Card, EmptyState } from '@belle-heure/ui';
import { Merge } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { PagedList } from '../../dashboard/paged-list';
import { pageIn, tabAddress } from '../../dashboard/tab-address';
import { TabHeader } from '../../dashboard/tab-header';
import { BackLink } from '../back-link';
import clients from '../clients.module.css';
import { useDuplicates } from '../queries';
import { useFileChange } from '../use-file-change';
import { ClientOutline } from './client-outline';
import styles from './duplicates.module.css';
import { MergeDialog } from './merge-dialog';

const SHARED_LABELS = { name: 'Même nom', phone: 'Même téléphone', email: 'Même email' };

function PairRow({ pair, onMerge }: { pair: DuplicatePair; onMerge: () => void }): ReactElement {
  const { older, newer, shared } = pair;
  const { notify } = useShell();
  const dismiss = useFileChange((api, body: { otherId: string }) =>
    api('POST /api/booking/pro/clients/:id/distinct', { params: { id: older.id }, body }),
  );
  const onError = ({ message }: Error): void => notify({ tone: 'error', message });
  return (
    <Card as="li" className={styles.pair}>
      <p className={clients.marks}>
        {shared.map((field) => (
          <Badge key={field} tone="accent">
            {SHARED_LABELS[field]}
          </Badge>
        ))}
      </p>
      <div className={styles.both}>
        {[older, newer].map((client) => (
          <Link
            key={client.id}
            to={tabAddress('clients', { client: client.id })}
            className={styles.option}
          >
            <ClientOutline client={client} />
          </Link>
        ))}
      </div>
      <div className={styles.actions}>
        <Button
          variant="secondary"
          loading={dismiss.isPending}
          onClick={() => dismiss.mutate({ otherId: newer.id }, { onError })}
        >
          Ce sont deux personnes
        </Button>
        <Button icon={Merge} onClick={onMerge}>
          Fusionner
        </Button>
      </div>
    </Card>
  );
}

export function DuplicateList(): ReactElement {
  const [params] = useSearchParams();
  const pairs = useDuplicates({ page: pageIn(params) });
  const [merging, setMerging] = useState<DuplicatePair | null>(null);
  const total = pairs.data?.total;
  return (
    <section>
      <BackLink />
      <TabHeader
        title="Doublons possibles"
        count={total ? `${plural(total, 'paire')} de fiches` : undefined}
      />
      <PagedList
        label="Doublons possibles"
        query={pairs}
        hrefFor={(page) => tabAddress('clients', { view: 'duplicates', page })}
        errorTitle="Les doublons n’ont pas pu être chargés"
        empty={
          <EmptyState icon={Merge} title="Aucun doublon" headingLevel={3}>
            Votre fichier est en ordre.
          </EmptyState>
        }
      >
        {(pair) => (
          <PairRow
            key={pair.older.id + pair.newer.id}
            pair={pair}
            onMerge={() => setMerging(pair)}
          />
        )}
      </PagedList>
      {merging && (
        <MergeDialog records={[merging.older, merging.newer]} onClose={() => setMerging(null)} />
      )}
    </section>
  );
}
