import type { ReactElement } from 'react';
import { Loaded } from '../dashboard/loaded';
import { tabAddress } from '../dashboard/tab-address';
import { useReceivedReviews } from '../reviews/queries';
import { ReviewRow } from '../reviews/review-row';
import styles from './overview.module.css';
import { Part } from './part';

const SHOWN = 3;

export function LatestReviews(): ReactElement {
  const reviews = useReceivedReviews({ sort: undefined, page: 1 });
  return (
    <Part title="Derniers avis" more={{ to: tabAddress('reviews'), label: 'Tout lire' }}>
      <Loaded query={reviews} errorTitle="Vos avis n’ont pas pu être chargés">
        {({ items }) =>
          items.length === 0 ? (
            <p className={styles.empty}>
              Vos clients peuvent laisser un avis une fois leur rendez-vous terminé.
            </p>
          ) : (
            <ul className={styles.reviews}>
              {items.slice(0, SHOWN).map((review) => (
                <ReviewRow key={review.id} review={review} />
              ))}
            </ul>
          )
        }
      </Loaded>
    </Part>
  );
}
