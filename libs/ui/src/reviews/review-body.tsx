import type { Review } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';
import type { ReactElement, ReactNode } from 'react';
import { Avatar } from '../display/avatar';
import styles from './review-body.module.css';
import { Stars } from './stars';

export interface ReviewBodyProps {
  review: Review;
  /** In place of the author and the services, for a reader who knows both. */
  title?: string;
  /** Shown across from the author. */
  action?: ReactNode;
}

export function authorOf({ author }: Review): string {
  return author ?? 'Client anonyme';
}

/** A review with its dates, which French law requires, and the establishment's reply. */
export function ReviewBody({ review, title, action }: ReviewBodyProps): ReactElement {
  const { stars, comment, services, publishedOn, visitedOn, reply } = review;
  return (
    <div className={styles.review}>
      <div className={styles.header}>
        {!title && <Avatar name={authorOf(review)} avatarId={review.avatarId} />}
        <div>
          <strong>{title ?? authorOf(review)}</strong>
          <p className={styles.rated}>
            <Stars count={stars} />
            {!title && services.join(' + ')}
          </p>
        </div>
        {action}
      </div>
      {comment && <p className={styles.text}>{comment}</p>}
      <p className={styles.dates}>
        Publié le <Day date={publishedOn} /> · Visite du <Day date={visitedOn} />
      </p>
      {reply && (
        <div className={styles.reply}>
          <p className={styles.dates}>
            <strong>Réponse de l’établissement</strong>, le <Day date={reply.writtenOn} />
          </p>
          <p className={styles.text}>{reply.text}</p>
        </div>
      )}
    </div>
  );
}

function Day({ date }: { date: string }): ReactElement {
  return <time dateTime={date}>{formatDay(date, 'dated')}</time>;
}
