import type { CategorySlug } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import {
  ButtonLink,
  ChipLink,
  EmptyState,
  Loading,
  Pagination,
  Skeleton,
  VisuallyHidden,
} from '@belle-heure/ui';
import { SearchX, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { searchAddress, type Filters } from './filters';
import { useSearch } from './queries';
import styles from './search-results.module.css';
import { ServiceCard, ServiceCardSkeleton } from './service-card';

const FIRST_ROW = 3;

interface SearchResultsProps {
  path: string;
  filters: Filters;
  /** The page's own category, which is not in the query. */
  category?: CategorySlug;
}

export function SearchResults({ path, filters, category }: SearchResultsProps): ReactElement {
  const outcome = useSearch(category ? { ...filters, category } : filters);
  const clear = Object.keys(filters).length > 0 && (
    <ButtonLink to={path} variant="secondary">
      Effacer les filtres
    </ButtonLink>
  );

  if ('refusals' in outcome) {
    return (
      <EmptyState icon={SearchX} title="Cette recherche n’est pas valide" action={clear}>
        {outcome.refusals.join(' ')}
      </EmptyState>
    );
  }
  const { items, ...paging } = outcome.found;
  const [first] = items;
  if (!first) {
    return (
      <div role="status">
        <EmptyState icon={SearchX} title="Aucun service trouvé" action={clear}>
          Essayez de modifier vos critères de recherche.
        </EmptyState>
      </div>
    );
  }
  return (
    <section>
      <VisuallyHidden as="h2">Résultats</VisuallyHidden>
      <div className={styles.summary}>
        <p role="status">
          <strong>{plural(paging.total, 'service')}</strong>
          {paging.page > 1 && ` · page ${paging.page}`}
        </p>
        {filters.provider && (
          <ChipLink
            to={searchAddress(path, { ...filters, provider: undefined, page: undefined })}
            aria-label={`Retirer le filtre ${first.provider.name}`}
          >
            {first.provider.name}
            <X size={16} aria-hidden />
          </ChipLink>
        )}
      </div>
      <ul className={styles.grid}>
        {items.map((service, index) => (
          <ServiceCard key={service.id} service={service} eager={index < FIRST_ROW} />
        ))}
      </ul>
      <Pagination
        {...paging}
        hrefFor={(page) => searchAddress(path, { ...filters, page: String(page) })}
      />
    </section>
  );
}

export function ResultsSkeleton(): ReactElement {
  return (
    <Loading label="Recherche en cours…">
      <div className={styles.summary}>
        <Skeleton shape="line" className={styles.countSkeleton} />
      </div>
      <div className={styles.grid}>
        {Array.from({ length: 2 * FIRST_ROW }, (_, index) => (
          <ServiceCardSkeleton key={index} />
        ))}
      </div>
    </Loading>
  );
}
