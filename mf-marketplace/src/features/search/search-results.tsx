import { ButtonLink, EmptyState, Loading, Pagination, VisuallyHidden } from '@belle-heure/ui';
import { CalendarX, MapPinOff, SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { SponsoredStrip } from '../featured/sponsored-strip';
import { NextTimes, NextTimesSkeleton } from '../free-times/next-times';
import { useCardTimes } from '../free-times/queries';
import { MapOnDemand } from '../map/map-on-demand';
import { MapSkeleton } from '../map/map-skeleton';
import { refinedAddress, searchAddress, type Filters } from './filters';
import type { Found, SearchOutcome } from './queries';
import styles from './search-results.module.css';
import { ServiceCard, ServiceCardSkeleton } from './service-card';
import { whenLabel } from './when-label';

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
  const { items, sponsored, place, total, page, pageSize, when } = outcome.found;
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
    return <MapOnDemand filters={asked} isNoticeShown={Boolean(when?.notice)} />;
  }
  if (when?.checked && total === 0) {
    const anyTime = refinedAddress(path, filters, { date: '', dayPart: '' });
    return (
      <EmptyState
        icon={CalendarX}
        title="Aucun créneau trouvé"
        action={wayOut(anyTime, 'Voir les prochains créneaux')}
      >
        {when.date && when.date < when.today
          ? 'Cette date est passée. Choisissez un autre jour.'
          : `Nous n’avons rien trouvé de libre ${whenLabel(when)}. Essayez un autre moment.`}
      </EmptyState>
    );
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
        <Cards found={outcome.found} />
        <Pagination
          {...{ total, page, pageSize }}
          hrefFor={(other) => searchAddress(path, { ...filters, page: String(other) })}
        />
      </section>
    </>
  );
}

function Cards({ found: { items, when } }: { found: Found }): ReactElement {
  const timesOf = useCardTimes(items, Boolean(when));
  return (
    <ul className={styles.grid}>
      {items.map((service, index) => (
        <ServiceCard
          key={service.id}
          service={service}
          eager={index < FIRST_ROW}
          times={!when?.notice && <NextTimes service={service} times={timesOf(service)} />}
        />
      ))}
    </ul>
  );
}

export function ResultsSkeleton({ asMap }: { asMap: boolean }): ReactElement {
  if (asMap) return <MapSkeleton />;
  return (
    <Loading label="Recherche en cours…">
      <div className={styles.grid}>
        {Array.from({ length: 2 * FIRST_ROW }, (_, index) => (
          <ServiceCardSkeleton key={index} times={<NextTimesSkeleton />} />
        ))}
      </div>
    </Loading>
  );
}
