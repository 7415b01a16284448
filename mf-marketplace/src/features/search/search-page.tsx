import type { Category } from '@belle-heure/contracts';
import { usePageMeta } from '@belle-heure/remote-kit';
import { Container, ErrorState, PageHeader } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { readFilters, withUnderstood, type Filters } from './filters';
import { useSearch } from './queries';
import { Refinements } from './refinements';
import { ResultsBar } from './results-bar';
import { SearchFilters } from './search-filters';
import { searchMeta, searchSummary, searchTitle } from './search-meta';
import { SearchNotes } from './search-notes';
import styles from './search-page.module.css';
import { ResultsSkeleton, SearchResults } from './search-results';

/** All services, or those of one category. */
export default function SearchPage({ category }: { category?: Category }): ReactElement {
  const [query] = useSearchParams();
  const typed = readFilters(query);
  if (category) delete typed.category;
  const path = category?.path ?? '/services';
  const inCategory = (filters: Filters): Filters =>
    category ? { ...filters, category: category.slug } : filters;

  const { data: outcome, isError, refetch } = useSearch(inCategory(typed));
  const found = outcome?.found;
  const filters = withUnderstood(typed, found?.understood);
  const asked = inCategory(filters);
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
      {found && (
        <SearchNotes path={path} typed={typed} found={found} onRetry={() => void refetch()} />
      )}
      {outcome && <SearchResults path={path} filters={filters} asked={asked} outcome={outcome} />}
      {!outcome && isError && (
        <ErrorState title="Impossible de charger les services" onRetry={() => void refetch()} />
      )}
      {!outcome && !isError && <ResultsSkeleton asMap={filters.view === 'map'} />}
    </Container>
  );
}
