import { CATEGORIES } from '@belle-heure/contracts';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { searchAddress } from '../search/filters';
import styles from './breadcrumb.module.css';
import type { ServiceDetail } from './queries';

export function Breadcrumb({
  service: { category, provider },
}: {
  service: ServiceDetail;
}): ReactElement {
  const { title, path } = category
    ? CATEGORIES[category]
    : { title: 'Services', path: '/services' };
  return (
    <nav aria-label="Fil d’Ariane" className={styles.breadcrumb}>
      <Link to="/">Accueil</Link>
      <ChevronRight size={14} aria-hidden />
      <Link to={path}>{title}</Link>
      <ChevronRight size={14} aria-hidden />
      <Link to={searchAddress(path, { location: provider.city })}>{provider.city}</Link>
    </nav>
  );
}
