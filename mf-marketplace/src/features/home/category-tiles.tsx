import { CATEGORIES, CITIES } from '@belle-heure/contracts';
import { Illustration } from '@belle-heure/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CATEGORY_INTROS } from '../search/category-intros';
import { searchAddress } from '../search/filters';
import styles from './category-tiles.module.css';

export function CategoryTiles(): ReactElement {
  return (
    <ul className={styles.tiles}>
      {Object.values(CATEGORIES).map(({ slug, title, path }) => (
        <li key={slug} className={styles.tile}>
          <Link to={path} className={styles.head}>
            <Illustration src={CATEGORY_INTROS[slug].picture} />
            <div>
              <h3>
                {title}
                <ArrowRight size={18} aria-hidden />
              </h3>
              <p>{CATEGORY_INTROS[slug].summary}</p>
            </div>
          </Link>
          <ul className={styles.cities}>
            {CITIES.map((city) => (
              <li key={city}>
                <Link
                  to={searchAddress(path, { location: city })}
                  aria-label={`${title} à ${city}`}
                >
                  {city}
                </Link>
              </li>
            ))}
          </ul>
        </li>
      ))}
    </ul>
  );
}
