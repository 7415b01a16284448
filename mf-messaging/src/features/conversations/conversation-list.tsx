import type { Conversation } from '@belle-heure/contracts';
import { useSession } from '@belle-heure/remote-kit';
import { Button, ButtonLink, EmptyState, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import { MessagesSquare, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './conversation-list.module.css';
import { ConversationRow } from './conversation-row';
import { messagesAddress } from './messages-address';

interface ConversationListProps {
  conversations: UseInfiniteQueryResult<Conversation[]>;
  search: string;
  selected: string | null;
}

export function ConversationList({
  conversations,
  search,
  selected,
}: ConversationListProps): ReactElement {
  const { data, isError, isFetching, hasNextPage, isFetchNextPageError } = conversations;
  if (!data && isError) {
    return (
      <ErrorState
        title="Vos conversations n’ont pas pu être chargées"
        retrying={isFetching}
        onRetry={() => void conversations.refetch()}
      />
    );
  }
  if (!data) {
    return (
      <Loading className={styles.skeletons}>
        <Skeleton />
        <Skeleton />
        <Skeleton />
      </Loading>
    );
  }
  if (data.length === 0 && !search) return <NoConversation />;
  if (data.length === 0) {
    return (
      <EmptyState icon={SearchX} title="Aucune conversation trouvée">
        Aucun nom ne correspond à votre recherche.
      </EmptyState>
    );
  }
  return (
    <div className={styles.rows}>
      <ul>
        {data.map((conversation) => (
          <ConversationRow
            key={conversation.id}
            conversation={conversation}
            to={messagesAddress({ conversation: conversation.id, search })}
            current={conversation.id === selected}
          />
        ))}
      </ul>
      {hasNextPage && (
        <Button
          variant="ghost"
          size="sm"
          className={styles.more}
          loading={conversations.isFetchingNextPage}
          onClick={() => void conversations.fetchNextPage()}
        >
          {isFetchNextPageError
            ? 'Le chargement a échoué. Réessayer'
            : 'Voir plus de conversations'}
        </Button>
      )}
    </div>
  );
}

function NoConversation(): ReactElement {
  const session = useSession();
  const isProfessional = session.status === 'signed-in' && session.user.role === 'professional';
  const action = isProfessional ? (
    <ButtonLink to="/pro/dashboard?tab=bookings">Voir les réservations</ButtonLink>
  ) : (
    <ButtonLink to="/services">Trouver un service</ButtonLink>
  );
  return (
    <EmptyState icon={MessagesSquare} title="Aucune conversation" action={action}>
      {isProfessional
        ? 'Les messages de vos clients arrivent ici. Vous pouvez aussi leur écrire depuis une réservation.'
        : 'Une question\u00a0? Écrivez à un établissement depuis sa page, ou depuis une réservation.'}
    </EmptyState>
  );
}
