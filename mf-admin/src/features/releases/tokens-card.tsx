import type { PublisherToken } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import { useState, type ReactElement } from 'react';
import { ActionButton } from '../actions/action-button';
import type { Column } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { NewTokenDialog } from './new-token-dialog';
import { PlainTable } from './plain-table';
import styles from './releases.module.css';

function RevokeButton({ token: { id, remote, label } }: { token: PublisherToken }): ReactElement {
  const api = useApi();
  return (
    <ActionButton
      label="Révoquer"
      title="Révoquer le jeton"
      danger
      success="Le jeton est révoqué."
      run={(reason) =>
        api('DELETE /api/releases/admin/tokens/:id', { params: { id }, body: { reason } })
      }
    >
      <p>
        « {label} » ne pourra plus publier {remote}. Ses versions restent en service.
      </p>
    </ActionButton>
  );
}

const COLUMNS: Column<PublisherToken>[] = [
  { heading: 'Détenteur', cell: ({ label }) => label },
  { heading: 'Module', cell: ({ remote }) => remote },
  { heading: 'Dernier usage', cell: ({ usedAt }) => (usedAt ? momentOf(usedAt) : 'Jamais') },
  { heading: 'Action', cell: (token) => <RevokeButton token={token} /> },
];

export function TokensCard({ tokens }: { tokens: PublisherToken[] }): ReactElement {
  const [creating, setCreating] = useState(false);
  const title = 'Jetons de publication';
  return (
    <section aria-label={title} className={styles.card}>
      <div className={styles.heading}>
        <h2>{title}</h2>
        <Button variant="secondary" size="sm" onClick={() => setCreating(true)}>
          Nouveau jeton
        </Button>
      </div>
      {tokens.length > 0 ? (
        <PlainTable label={title} columns={COLUMNS} items={tokens} keyOf={({ id }) => id} />
      ) : (
        <p className={styles.note}>Aucun jeton&nbsp;: personne ne peut publier de module.</p>
      )}
      {creating && <NewTokenDialog onClose={() => setCreating(false)} />}
    </section>
  );
}
