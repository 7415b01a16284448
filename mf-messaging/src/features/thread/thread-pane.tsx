import type { Conversation, Thread } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/remote-kit';
import { ButtonLink, EmptyState, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import { SearchX } from 'lucide-react';
import { useEffect, useRef, type ReactElement } from 'react';
import { useConversation } from '../conversations/queries';
import { ClosedNotice } from './closed-notice';
import { Composer } from './composer';
import { MessageLog } from './message-log';
import { useThread } from './queries';
import { ThreadHeader } from './thread-header';
import styles from './thread-pane.module.css';
import { useMarkRead } from './use-mark-read';

interface ThreadPaneProps {
  id: string;
  backTo: string;
  /** Whether live delivery is interrupted. */
  down: boolean;
}

export function ThreadPane({ id, ...pane }: ThreadPaneProps): ReactElement {
  const conversation = useConversation(id);
  const thread = useThread(id);
  // An outage leaves what was loaded on screen.
  if (conversation.data && thread.data)
    return <OpenThread {...pane} conversation={conversation.data} thread={thread.data} />;

  const error = conversation.error ?? thread.error;
  const back = (
    <ButtonLink to={pane.backTo} variant="secondary">
      Retour aux conversations
    </ButtonLink>
  );
  if (error instanceof ApiError && [400, 404, 422].includes(error.status)) {
    return (
      <EmptyState
        icon={SearchX}
        title="Conversation introuvable"
        action={back}
        className={styles.centred}
      >
        Elle n’existe pas, ou appartient à un autre compte.
      </EmptyState>
    );
  }
  if (error) {
    return (
      <div className={styles.centred}>
        <ErrorState
          title="Cette conversation n’a pas pu être chargée"
          retrying={conversation.isFetching || thread.isFetching}
          onRetry={() => void Promise.all([conversation.refetch(), thread.refetch()])}
        />
        {back}
      </div>
    );
  }
  return (
    <Loading className={styles.skeletons}>
      <Skeleton />
      <Skeleton />
      <Skeleton />
    </Loading>
  );
}

type OpenThreadProps = Omit<ThreadPaneProps, 'id'> & { conversation: Conversation; thread: Thread };

function OpenThread({ conversation, thread, backTo, down }: OpenThreadProps): ReactElement {
  const pane = useRef<HTMLElement>(null);
  useMarkRead(conversation, thread.items);

  useEffect(() => {
    pane.current?.querySelector('h2')?.focus({ preventScroll: true });
    pane.current?.scrollIntoView({ block: 'nearest' });
  }, []);

  return (
    <section
      ref={pane}
      aria-label={`Conversation avec ${conversation.peer.name}`}
      className={styles.pane}
    >
      <ThreadHeader conversation={conversation} backTo={backTo} />
      <div role="status">
        {down && <p className={styles.down}>Connexion interrompue. Reconnexion en cours…</p>}
      </div>
      <MessageLog conversation={conversation} thread={thread} />
      {conversation.canWrite ? (
        <Composer conversation={conversation} messages={thread.items} />
      ) : (
        <ClosedNotice conversation={conversation} />
      )}
    </section>
  );
}
