import type { ReportedConversation } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Button, classNames, ErrorState } from '@belle-heure/ui';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Spinner } from '../frame/spinner';
import { momentOf } from '../list/paris-time';
import styles from './moderation.module.css';

export function ReportedThread({ report }: { report: ReportedConversation }): ReactElement {
  const api = useApi();
  const { id, reporter, reported } = report;
  const { data, error, isFetching, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: ['reported-messages', id],
    queryFn: ({ pageParam: before }) =>
      api('GET /api/messaging/admin/reports/:id/messages', { params: { id }, query: { before } }),
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ items, hasMore }) => (hasMore ? items[0]?.seq : undefined),
    // Each request is an entry of the audit log: one for each opening, and none behind the admin's back.
    staleTime: 'static',
    gcTime: 0,
  });
  const readMore = (): void => void fetchNextPage();
  const messages = data?.pages.toReversed().flatMap(({ items }) => items) ?? [];

  return (
    <div className={styles.stack}>
      <p className={styles.note}>
        Voici la conversation jusqu’au dernier message signalé. Votre lecture est inscrite au
        journal.
      </p>
      {!data && !error && <Spinner />}
      {error && (
        <ErrorState headingLevel={3} retrying={isFetching} onRetry={readMore}>
          {error.message}
        </ErrorState>
      )}
      {hasNextPage && !error && (
        <Button variant="ghost" size="sm" loading={isFetching} onClick={readMore}>
          Messages précédents
        </Button>
      )}
      <ol aria-label="Messages" className={styles.thread}>
        {messages.map(({ seq, mine, content, createdAt }) => (
          <li key={seq} className={classNames(styles.evidence, mine && styles.reply)}>
            <p className={styles.note}>
              <strong>{(mine ? reporter : reported).name}</strong>, le {momentOf(createdAt)}
            </p>
            <p className={styles.content}>{content}</p>
          </li>
        ))}
      </ol>
    </div>
  );
}
