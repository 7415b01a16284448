import type { Conversation } from '@belle-heure/contracts';
import { Avatar, classNames } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './conversation-list.module.css';
import { briefDate } from './message-times';
import { UnreadCount } from './unread-count';

/** More than fits. A screen reader would otherwise read a whole letter as the link's name. */
const EXCERPT_LENGTH = 120;

interface ConversationRowProps {
  conversation: Conversation;
  to: string;
  current: boolean;
}

export function ConversationRow({ conversation, to, current }: ConversationRowProps): ReactElement {
  const { id, peer, lastMessage, unreadCount, blockedByMe } = conversation;
  const excerpt = `${lastMessage?.mine ? 'Vous\u00a0: ' : ''}${lastMessage?.content.slice(0, EXCERPT_LENGTH) ?? ''}`;
  return (
    <li>
      <Link
        to={to}
        data-id={id}
        aria-current={current || undefined}
        className={classNames(styles.row, unreadCount > 0 && styles.unread)}
      >
        <Avatar name={peer.name} avatarId={peer.avatarId} className={styles.avatar} />
        <span className={styles.line}>
          <strong>{peer.name}</strong>
          {lastMessage && (
            <time dateTime={lastMessage.createdAt}>{briefDate(lastMessage.createdAt)}</time>
          )}
        </span>
        <span className={styles.line}>
          <span className={styles.excerpt}>{blockedByMe ? 'Conversation bloquée' : excerpt}</span>
          <UnreadCount count={unreadCount} />
        </span>
      </Link>
    </li>
  );
}
