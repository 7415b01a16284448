import { ButtonLink, EmptyState, Loading, Pagination, VisuallyHidden } from '@belle-heure/ui';
import { MapPinOff, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { SponsoredStrip } from '../featured/sponsored-strip';
import { MapOnDemand } from '../map/map-on-demand';
import { MapSkeleton } from '../map/map-skeleton';
import { refinedAddress, searchAddress, type Filters } from './filters';
import type { SearchOutcome } from './queries';
import styles from './search-results.module.css';
import { ServiceCard, ServiceCardSkeleton } from './service-card';

const FIRST_ROW = 3;

interface SearchResultsProps {
  path: string;
  filters: Filters;
  /** The filters with the page's own category, which is not in the query. */
  asked: Filters;
  outcome: SearchOutcome;
}

export function SearchResults({ path, filters, asked, outcome }: SearchResultsProps): ReactElement {
  const wayOut = (to: string, label: string): ReactElement => (
    <ButtonLink to={to} variant="secondary">
      {label}
    </ButtonLink>
  );
  const clear = Object.keys(filters).length > 0 && wayOut(path, 'Effacer les filtres');

  if (outcome.refusals) {
    return (
      <div role="alert">
        <EmptyState icon={SearchX} title="Cette recherche n’est pas valide" action={clear}>
          {outcome.refusals.join(' ')}
        </EmptyState>
      </div>
    );
  }
  const { items, sponsored, place, total, page, pageSize } = outcome.found;
  if (filters.location && !place && total === 0) {
    const anywhere = refinedAddress(path, filters, { location: '', radius: '', sort: '' });
    return (
      <EmptyState
        icon={MapPinOff}
        title="Lieu introuvable"
        className={styles.unknownPlace}
        action={wayOut(anywhere, 'Chercher dans toute la France')}
      >
        Nous ne connaissons pas «&nbsp;{filters.location}&nbsp;». Essayez un nom de ville ou un code
        postal.
      </EmptyState>
    );
  }
  if (filters.view === 'map' && (total > 0 || place?.position)) {
    return <MapOnDemand filters={asked} />;
  }
  if (items.length === 0) {
    return (
      <EmptyState icon={SearchX} title="Aucun service trouvé" action={clear}>
        Essayez de modifier vos critères de recherche.
      </EmptyState>
    );
  }
  return (
    <>
      {sponsored.length > 0 && <SponsoredStrip establishments={sponsored} />}
      <section>
        <VisuallyHidden as="h2">Résultats</VisuallyHidden>
        <ul className={styles.grid}>
          {items.map((service, index) => (
            <ServiceCard key={service.id} service={service} eager={index < FIRST_ROW} />
          ))}
        </ul>
        <Pagination
          {...{ total, page, pageSize }}
          hrefFor={(other) => searchAddress(path, { ...filters, page: String(other) })}
        />
      </section>
    </>
  );
}

export function ResultsSkeleton({ asMap }: { asMap: boolean }): ReactElement {
  if (asMap) return <MapSkeleton />;
  return (
    <Loading label="Recherche en cours…">
      <div className={styles.grid}>
        {Array.from({ length: 2 * FIRST_ROW }, (_, index) => (
          <ServiceCardSkeleton key={index} />
        ))}
      </div>
    </Loading>
  );
}
