import type { Category } from '@belle-heure/contracts';
import { usePageMeta } from '@belle-heure/remote-kit';
import { Container, PageHeader } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LoadBoundary } from '../loading/load-boundary';
import { CATEGORY_INTROS } from './category-intros';
import { readFilters, searchAddress } from './filters';
import { SearchFilters } from './search-filters';
import styles from './search-page.module.css';
import { ResultsSkeleton, SearchResults } from './search-results';

/** `lyon` as `Lyon`; nothing for a postcode, or for text too long to be a place. */
function placeName(location = ''): string | undefined {
  if (!/^\p{L}.{0,44}$/u.test(location)) return undefined;
  return location.charAt(0).toUpperCase() + location.slice(1);
}

/** All services, or those of one category. */
export default function SearchPage({ category }: { category?: Category }): ReactElement {
  const [query] = useSearchParams();
  const filters = readFilters(query);
  if (category) delete filters.category;
  const path = category?.path ?? '/services';

  const place = placeName(filters.location);
  const subject = category?.title ?? 'Tous les services';
  const title = place ? `${subject} à ${place}` : subject;
  const summary = category
    ? CATEGORY_INTROS[category.slug].summary
    : 'Coiffeurs, barbiers, instituts et soins à domicile.';
  usePageMeta({
    title,
    description: `${title}. ${summary} Comparez les prix et réservez en ligne.`,
  });

  return (
    <Container className={styles.page}>
      <PageHeader title={title} description={summary} />
      <SearchFilters path={path} filters={filters} withCategory={!category} />
      <LoadBoundary
        key={searchAddress(path, filters)}
        skeleton={<ResultsSkeleton />}
        errorTitle="Impossible de charger les services"
      >
        <SearchResults path={path} filters={filters} category={category?.slug} />
      </LoadBoundary>
    </Container>
  );
}
