import type { Conversation } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useSetBlocked } from './queries';
import styles from './thread-pane.module.css';

/** In the composer's place, when nothing can be sent. */
export function ClosedNotice({ conversation }: { conversation: Conversation }): ReactElement {
  const { id, peer, blockedByMe } = conversation;
  const { notify } = useShell();
  const block = useSetBlocked(id);
  const unblock = (): void =>
    block.mutate(false, { onError: ({ message }) => notify({ tone: 'error', message }) });
  return (
    <div className={styles.closed}>
      <p role="status">
        {blockedByMe
          ? `Vous avez bloqué ${peer.name}.`
          : 'Vous ne pouvez plus écrire dans cette conversation.'}
      </p>
      {blockedByMe && (
        <Button variant="secondary" size="sm" loading={block.isPending} onClick={unblock}>
          Débloquer
        </Button>
      )}
    </div>
  );
}
