import { formatDuration, formatEuros } from '@belle-heure/locale';
import { ButtonLink } from '@belle-heure/ui';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { searchAddress } from '../search/filters';
import { useProviderServices, type ServiceDetail } from './queries';
import styles from './service-details.module.css';

const SHOWN = 3;

export function OtherServices({ service }: { service: ServiceDetail }): ReactElement | null {
  const provider = service.provider.id;
  const { items, total } = useProviderServices(provider, SHOWN + 1);
  const others = items.filter(({ id }) => id !== service.id).slice(0, SHOWN);
  if (others.length === 0) return null;
  return (
    <section className={styles.section}>
      <h2>Autres prestations</h2>
      <ul className={styles.menu}>
        {others.map(({ id, title, durationMinutes, priceCents }) => (
          <li key={id}>
            <Link to={`/services/${id}`}>
              <span>
                <strong>{title}</strong> <small>{formatDuration(durationMinutes)}</small>
              </span>
              <strong>{formatEuros(priceCents)}</strong>
              <ChevronRight size={18} aria-hidden />
            </Link>
          </li>
        ))}
      </ul>
      {total > SHOWN + 1 && (
        <ButtonLink
          to={searchAddress('/services', { provider })}
          variant="secondary"
          size="sm"
          className={styles.more}
        >
          Voir les {total} prestations
        </ButtonLink>
      )}
    </section>
  );
}
