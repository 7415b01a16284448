import type { Conversation, Message, Thread } from '@belle-heure/contracts';
import { useShell } from '@belle-heure/remote-kit';
import { Button, classNames, VisuallyHidden } from '@belle-heure/ui';
import { useEffect, useRef, type ReactElement } from 'react';
import { dayLabel, dayOf, timeOf } from '../conversations/message-times';
import styles from './message-log.module.css';
import { useOlderMessages } from './queries';

function byDay(messages: Message[]): [day: string, messages: Message[]][] {
  const days: [string, Message[]][] = [];
  for (const message of messages) {
    const day = dayOf(message.createdAt);
    const last = days.at(-1);
    if (last && day <= last[0]) last[1].push(message);
    else days.push([day, [message]]);
  }
  return days;
}

interface MessageLogProps {
  conversation: Conversation;
  thread: Thread;
}

export function MessageLog({
  conversation,
  thread: { items, hasMore },
}: MessageLogProps): ReactElement {
  const { id, peer, peerReadSeq } = conversation;
  const { notify } = useShell();
  const older = useOlderMessages(id);
  const scroller = useRef<HTMLDivElement>(null);
  const myLast = items.findLast(({ mine }) => mine)?.seq;

  // The column is reversed: 0 is its end, where it stays by itself unless the reader has gone up.
  useEffect(() => void scroller.current?.scrollTo({ top: 0 }), [myLast]);

  function showOlder(): void {
    older.mutate(items[0]?.seq ?? 0, {
      onSuccess: () => scroller.current?.focus({ preventScroll: true }),
      onError: ({ message }) => notify({ tone: 'error', message }),
    });
  }

  return (
    <div
      ref={scroller}
      role="log"
      aria-label="Messages échangés"
      tabIndex={0}
      className={styles.scroller}
    >
      <div className={styles.days}>
        {hasMore && (
          <Button
            variant="secondary"
            size="sm"
            className={styles.older}
            loading={older.isPending}
            onClick={showOlder}
          >
            Voir les messages précédents
          </Button>
        )}
        {items.length === 0 && <p className={styles.none}>Aucun message pour le moment.</p>}
        {byDay(items).map(([day, messages]) => (
          <div key={day}>
            <h3 className={styles.day}>
              <time dateTime={day}>{dayLabel(day)}</time>
            </h3>
            <ol className={styles.messages}>
              {messages.map(({ seq, mine, content, createdAt }) => (
                <li key={seq} className={classNames(styles.message, mine && styles.mine)}>
                  <VisuallyHidden>{mine ? 'Vous' : peer.name}&nbsp;:</VisuallyHidden>
                  <p dir="auto">{content}</p>
                  <small>
                    <time dateTime={createdAt}>{timeOf(createdAt)}</time>
                    {seq === myLast && seq <= peerReadSeq && ' · Lu'}
                  </small>
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
    </div>
  );
}
