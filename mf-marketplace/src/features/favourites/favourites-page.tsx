import { plural } from '@belle-heure/locale';
import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, EmptyState, PageHeader } from '@belle-heure/ui';
import { GalleryHorizontalEnd, Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { FAVOURITES_ADDRESS, pageIn } from '../client-space/addresses';
import { PagedList } from '../client-space/paged-list';
import { ServiceCard, ServiceCardSkeleton } from '../search/service-card';
import styles from './favourites-page.module.css';
import { useFavourites } from './queries';

const FIRST_ROW = 3;

export function FavouritesPage(): ReactElement {
  usePageMeta({ title: 'Mes Favoris', noIndex: true });
  const [query] = useSearchParams();
  const actions = (
    <ButtonLink to="/swipe" variant="secondary" icon={GalleryHorizontalEnd}>
      Découvrir d’autres services
    </ButtonLink>
  );
  const search = <ButtonLink to="/services">Trouver un service</ButtonLink>;
  return (
    <Container className={styles.page}>
      <PageHeader title="Mes Favoris" actions={actions} />
      <PagedList
        query={useFavourites(pageIn(query))}
        address={FAVOURITES_ADDRESS}
        failure="Impossible de charger vos favoris"
        skeleton={
          <div className={styles.grid}>
            {Array.from({ length: FIRST_ROW }, (_, index) => (
              <ServiceCardSkeleton key={index} />
            ))}
          </div>
        }
        empty={
          <EmptyState icon={Heart} title="Aucun favori" action={search}>
            Touchez le cœur d’un service pour le retrouver ici.
          </EmptyState>
        }
      >
        {({ items, total }) => (
          <section>
            <h2 aria-live="polite" className={styles.count}>
              {plural(total, 'service')}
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
          </section>
        )}
      </PagedList>
    </Container>
  );
}
