import type { Marker } from '@belle-heure/contracts';
import { formatEuros, plural } from '@belle-heure/locale';
import { Button, ButtonLink, Loading, Skeleton } from '@belle-heure/ui';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { refinedAddress, type Filters } from '../search/filters';
import styles from './popup.module.css';
import { useMatchingServices } from './queries';

interface PopupContentProps {
  establishments: Marker[];
  filters: Filters;
}

export function PopupContent({ establishments, filters }: PopupContentProps): ReactElement {
  const [chosen, choose] = useState(establishments.length === 1 ? establishments[0] : undefined);
  return (
    // Leaflet closes the popup on a click whose target has left the page, as a chosen name has.
    <div className={styles.content} onClick={(event) => event.stopPropagation()}>
      <h2>{chosen?.providerName ?? plural(establishments.length, 'établissement')}</h2>
      {chosen ? (
        <MatchingServices provider={chosen.providerId} filters={filters} />
      ) : (
        <ul className={styles.choices}>
          {establishments.map((establishment) => (
            <li key={establishment.providerId}>
              <button type="button" onClick={() => choose(establishment)}>
                {establishment.providerName}
                <ChevronRight size={16} aria-hidden />
              </button>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function MatchingServices({
  provider,
  filters,
}: {
  provider: string;
  filters: Filters;
}): ReactElement {
  const { data, isError, refetch } = useMatchingServices(filters, provider);
  if (!data && isError) {
    return (
      <div role="alert" className={styles.row}>
        Impossible de charger les services.
        <Button size="sm" variant="secondary" onClick={() => void refetch()}>
          Réessayer
        </Button>
      </div>
    );
  }
  if (!data) {
    return (
      <Loading>
        <Skeleton className={styles.skeleton} />
      </Loading>
    );
  }
  if (data.total === 0) return <div className={styles.row}>Aucun service trouvé</div>;
  return (
    <>
      <ul>
        {data.items.map(({ id, title, priceCents }) => (
          <li key={id} className={styles.row}>
            <span>
              {title}
              <strong>{formatEuros(priceCents)}</strong>
            </span>
            <ButtonLink
              to={`/services/${id}`}
              size="sm"
              variant="secondary"
              aria-label={`Voir ${title}`}
            >
              Voir
            </ButtonLink>
          </li>
        ))}
      </ul>
      {data.total > data.items.length && (
        <Link
          to={refinedAddress('/services', filters, { provider, view: '' })}
          className={styles.more}
        >
          Afficher les {data.total} services
        </Link>
      )}
    </>
  );
}
