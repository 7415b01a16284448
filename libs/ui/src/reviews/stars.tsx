import { plural } from '@belle-heure/locale';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './review-body.module.css';

export function Stars({ count }: { count: number }): ReactElement {
  return (
    <span role="img" aria-label={`${plural(count, 'étoile')} sur 5`} className={styles.stars}>
      {[1, 2, 3, 4, 5].map((rank) => (
        <Star key={rank} size={16} aria-hidden className={rank <= count ? styles.lit : undefined} />
      ))}
    </span>
  );
}
