import { ButtonLink, ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { LOYALTY_CARDS_ADDRESS } from '../client-space/addresses';
import { CARDS_FAILED, NO_CARD_YET } from './loyalty-cards-page';
import styles from './loyalty.module.css';
import { OwnCard } from './own-card';
import { useOwnCards } from './queries';

const PREVIEWED = 2;

export function LoyaltyPreview(): ReactElement {
  const { data, isError, refetch } = useOwnCards(1);
  return (
    <section className={styles.preview}>
      <div className={styles.heading}>
        <h2>Fidélité</h2>
        {data && data.total > PREVIEWED && (
          <ButtonLink to={LOYALTY_CARDS_ADDRESS} variant="ghost" size="sm">
            Voir mes {data.total} cartes
          </ButtonLink>
        )}
      </div>
      {!data && isError && (
        <ErrorState title={CARDS_FAILED} headingLevel={3} onRetry={() => void refetch()} />
      )}
      {!data && !isError && (
        <Loading>
          <Skeleton className={styles.skeleton} />
        </Loading>
      )}
      {data?.total === 0 && <p className={styles.none}>{NO_CARD_YET}</p>}
      {data && data.total > 0 && (
        <ul aria-label="Cartes de fidélité" className={styles.cards}>
          {data.items.slice(0, PREVIEWED).map((card) => (
            <OwnCard key={card.id} card={card} />
          ))}
        </ul>
      )}
    </section>
  );
}
