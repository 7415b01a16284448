import type { Category } from '@belle-heure/contracts';
import { usePageMeta } from '@belle-heure/remote-kit';
import { Container, ErrorState, PageHeader } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { readFilters } from './filters';
import { useSearch } from './queries';
import { Refinements } from './refinements';
import { ResultsBar } from './results-bar';
import { SearchFilters } from './search-filters';
import { searchMeta, searchSummary, searchTitle } from './search-meta';
import styles from './search-page.module.css';
import { ResultsSkeleton, SearchResults } from './search-results';

/** All services, or those of one category. */
export default function SearchPage({ category }: { category?: Category }): ReactElement {
  const [query] = useSearchParams();
  const filters = readFilters(query);
  if (category) delete filters.category;
  const path = category?.path ?? '/services';
  const asked = category ? { ...filters, category: category.slug } : filters;

  const { data: outcome, isError, refetch } = useSearch(asked);
  const found = outcome?.found;
  usePageMeta(searchMeta(category, filters, found));

  return (
    <Container className={styles.page}>
      <PageHeader
        title={searchTitle(category, filters, found)}
        description={searchSummary(category)}
      />
      <SearchFilters path={path} filters={filters} withCategory={!category} />
      <div className={styles.tools}>
        <Refinements path={path} filters={filters} categorySlug={asked.category} found={found} />
        <ResultsBar path={path} filters={filters} found={found} />
      </div>
      {outcome && <SearchResults path={path} filters={filters} asked={asked} outcome={outcome} />}
      {!outcome && isError && (
        <ErrorState title="Impossible de charger les services" onRetry={() => void refetch()} />
      )}
      {!outcome && !isError && <ResultsSkeleton asMap={filters.view === 'map'} />}
    </Container>
  );
}
