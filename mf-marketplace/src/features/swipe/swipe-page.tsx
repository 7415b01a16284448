import type { PublicService } from '@belle-heure/contracts';
import { usePageMeta, useSession } from '@belle-heure/remote-kit';
import { ErrorState, Loading, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { useLike } from '../favourites/use-like';
import { Choices } from './choices';
import { DeckEnd } from './deck-end';
import { SwipeCard } from './swipe-card';
import styles from './swipe-page.module.css';
import { useDeck } from './use-deck';

/** How many were seen is in the address, so that signing in or opening a service keeps the place. */
const addressAfter = (seen: number): string => (seen > 0 ? `/swipe?seen=${seen}` : '/swipe');

export default function SwipePage(): ReactElement {
  usePageMeta({
    title: 'Coups de cœur',
    description:
      'Parcourez un à un les services des coiffeurs, barbiers et instituts, et gardez vos préférés en favoris.',
  });
  return (
    <div className={styles.page}>
      <div className={styles.heading}>
        <h1 tabIndex={-1}>Coups de cœur</h1>
        <p>À droite si vous aimez, à gauche pour passer.</p>
      </div>
      <Deck />
    </div>
  );
}

function Deck(): ReactElement {
  const [query] = useSearchParams();
  const seen = Number(/^\d{1,5}$/.exec(query.get('seen') ?? '')?.[0] ?? 0);
  const { data, isError, refetch } = useDeck(seen);
  const navigate = useNavigate();
  const like = useLike();
  const { status } = useSession();
  const moveTo = (rank: number): void => void navigate(addressAfter(rank), { replace: true });

  function choose({ id }: PublicService, liked: boolean): void {
    if (liked) like(id, true, addressAfter(seen + 1));
    // A visitor who likes is on the way to sign in.
    if (!liked || status !== 'anonymous') moveTo(seen + 1);
  }

  if (!data && isError) {
    return <ErrorState title="Impossible de charger les services" onRetry={() => void refetch()} />;
  }
  if (!data) {
    return (
      <Loading>
        <Skeleton className={styles.skeleton} />
      </Loading>
    );
  }
  const { service, total } = data;
  const rank = Math.min(seen + 1, total);
  return (
    <>
      {total > 0 && (
        <div className={styles.progress}>
          <progress aria-label="Progression" value={rank} max={total} />
          <p>
            {rank} sur {total}
          </p>
        </div>
      )}
      <div aria-live="polite" className={styles.table}>
        {service ? (
          <SwipeCard
            key={service.id}
            service={service}
            onChoose={(liked) => choose(service, liked)}
          />
        ) : (
          <DeckEnd onRestart={() => (seen > 0 ? moveTo(0) : void refetch())} />
        )}
      </div>
      {service && <Choices onChoose={(liked) => choose(service, liked)} />}
    </>
  );
}
