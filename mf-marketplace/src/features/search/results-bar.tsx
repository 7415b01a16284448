import { plural } from '@belle-heure/locale';
import { List, MapIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { refinedAddress, searchAddress, type Filters } from './filters';
import type { Found } from './queries';
import styles from './results-bar.module.css';

interface ResultsBarProps {
  path: string;
  filters: Filters;
  found?: Found;
}

function countOf({ total, totalIsApproximate, when }: Found): string {
  if (!when?.checked) return plural(total, 'service');
  const count = plural(total, 'service libre', 'services libres');
  return totalIsApproximate && total > 0 ? `Au moins ${count}` : count;
}

/** How many services match, and the choice between list and map. */
export function ResultsBar({ path, filters, found }: ResultsBarProps): ReactElement {
  const onMap = filters.view === 'map';
  return (
    <div className={styles.bar}>
      <p role="status">
        {found && <strong>{countOf(found)}</strong>}
        {found && found.page > 1 && ` · page ${found.page}`}
      </p>
      <nav aria-label="Affichage des résultats" className={styles.views}>
        <Link to={searchAddress(path, { ...filters, view: '' })} aria-current={!onMap || undefined}>
          <List size={16} aria-hidden />
          Liste
        </Link>
        <Link
          to={refinedAddress(path, filters, { view: 'map' })}
          rel="nofollow"
          aria-current={onMap || undefined}
        >
          <MapIcon size={16} aria-hidden />
          Carte
        </Link>
      </nav>
    </div>
  );
}
