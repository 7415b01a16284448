import { PLACEMENT_CAPS } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Loading } from '@belle-heure/ui';
import { useSuspenseQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { LoadBoundary } from '../loading/load-boundary';
import { FeaturedCard, FeaturedCardSkeleton } from './featured-card';
import styles from './featured.module.css';

/** The placements of the home page. */
export function FeaturedProfessionals(): ReactElement {
  const skeleton = (
    <Loading>
      <div className={styles.cards}>
        {Array.from({ length: PLACEMENT_CAPS.home }, (_, index) => (
          <FeaturedCardSkeleton key={index} />
        ))}
      </div>
    </Loading>
  );
  return (
    <>
      <LoadBoundary skeleton={skeleton} errorTitle="Impossible de charger les professionnels">
        <FeaturedList />
      </LoadBoundary>
      <Link to="/classement" className={styles.ranking}>
        Ces emplacements sont payants&nbsp;: comprendre le classement
      </Link>
    </>
  );
}

function FeaturedList(): ReactElement {
  const api = useApi();
  const { items } = useSuspenseQuery({
    queryKey: ['featured'],
    queryFn: () => api('GET /api/catalogue/featured'),
  }).data;
  if (items.length === 0) {
    return <p className={styles.empty}>Aucun professionnel mis en avant pour le moment.</p>;
  }
  return (
    <ul className={styles.cards}>
      {items.map((establishment) => (
        <FeaturedCard key={establishment.id} establishment={establishment} />
      ))}
    </ul>
  );
}
