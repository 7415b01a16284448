import type { ReviewPage } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { formatAverage } from '@belle-heure/ui';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './rating-breakdown.module.css';

export function RatingBreakdown({
  rating,
  countByStars,
}: Pick<ReviewPage, 'rating' | 'countByStars'>): ReactElement {
  return (
    <div className={styles.breakdown}>
      <p className={styles.average}>
        <span>
          <strong>{formatAverage(rating.average)}</strong> sur 5
        </span>{' '}
        {rating.count} avis
      </p>
      <div className={styles.bars}>
        {[5, 4, 3, 2, 1].map((stars) => {
          const count = countByStars[stars - 1] ?? 0;
          return (
            <div key={stars} role="img" aria-label={`${plural(stars, 'étoile')} : ${count} avis`}>
              {stars}
              <Star size={12} aria-hidden />
              <progress aria-hidden value={count} max={rating.count} />
              {count}
            </div>
          );
        })}
      </div>
    </div>
  );
}
