import { CATEGORIES, type CategorySlug } from '@belle-heure/contracts';
import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { searchAddress } from '../search/filters';
import styles from './breadcrumb.module.css';

interface BreadcrumbProps {
  category: CategorySlug | null | undefined;
  city: string;
}

export function Breadcrumb({ category, city }: BreadcrumbProps): ReactElement {
  const { title, path } = category
    ? CATEGORIES[category]
    : { title: 'Services', path: '/services' };
  return (
    <nav aria-label="Fil d’Ariane" className={styles.breadcrumb}>
      <Link to="/">Accueil</Link>
      <ChevronRight size={14} aria-hidden />
      <Link to={path}>{title}</Link>
      <ChevronRight size={14} aria-hidden />
      <Link to={searchAddress(path, { location: city })}>{city}</Link>
    </nav>
  );
}
