import { plural } from '@belle-heure/locale';
import { usePageMeta } from '@belle-heure/remote-kit';
import {
  ButtonLink,
  Container,
  EmptyState,
  ErrorState,
  Loading,
  PageHeader,
  Pagination,
} from '@belle-heure/ui';
import { GalleryHorizontalEnd, Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { ServiceCard, ServiceCardSkeleton } from '../search/service-card';
import styles from './favourites-page.module.css';
import { useFavourites } from './queries';

const FIRST_ROW = 3;

const addressOf = (page: number): string => (page > 1 ? `/favoris?page=${page}` : '/favoris');

export default function FavouritesPage(): ReactElement {
  usePageMeta({ title: 'Mes Favoris', noIndex: true });
  const [query] = useSearchParams();
  const page = Number(/^[1-9]\d{0,3}$/.exec(query.get('page') ?? '')?.[0] ?? 1);
  const discover = (
    <ButtonLink to="/swipe" variant="secondary" icon={GalleryHorizontalEnd}>
      Découvrir d’autres services
    </ButtonLink>
  );
  return (
    <Container className={styles.page}>
      <PageHeader title="Mes Favoris" actions={discover} />
      <FavouriteList page={page} />
    </Container>
  );
}

function FavouriteList({ page }: { page: number }): ReactElement {
  const { data, isError, refetch } = useFavourites(page);

  if (!data && isError) {
    return <ErrorState title="Impossible de charger vos favoris" onRetry={() => void refetch()} />;
  }
  if (!data) {
    return (
      <Loading className={styles.grid}>
        {Array.from({ length: FIRST_ROW }, (_, index) => (
          <ServiceCardSkeleton key={index} />
        ))}
      </Loading>
    );
  }
  const { items, ...paging } = data;
  if (items.length === 0 && page > 1) {
    return <Navigate to={addressOf(Math.ceil(paging.total / paging.pageSize))} replace />;
  }
  if (items.length === 0) {
    const search = <ButtonLink to="/services">Trouver un service</ButtonLink>;
    return (
      <EmptyState icon={Heart} title="Aucun favori" action={search}>
        Touchez le cœur d’un service pour le retrouver ici.
      </EmptyState>
    );
  }
  return (
    <section>
      <h2 aria-live="polite" className={styles.count}>
        {plural(paging.total, 'service')}
      </h2>
      <ul aria-label="Favoris" className={styles.grid}>
        {items.map((service, index) => (
          <ServiceCard
            key={service.id}
            service={{ ...service, distanceKm: null }}
            eager={index < FIRST_ROW}
          />
        ))}
      </ul>
      <Pagination {...paging} hrefFor={addressOf} />
    </section>
  );
}
