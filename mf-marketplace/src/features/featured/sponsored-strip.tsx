import type { Featured } from '@belle-heure/contracts';
import { useId, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FeaturedCard } from './featured-card';
import styles from './featured.module.css';

/** The placements atop a city's or a category's list. */
export function SponsoredStrip({ establishments }: { establishments: Featured[] }): ReactElement {
  const headingId = useId();
  return (
    <section aria-labelledby={headingId} className={styles.strip}>
      <div className={styles.heading}>
        <h2 id={headingId}>À la une</h2>
        <Link to="/classement" className={styles.ranking}>
          Comprendre le classement
        </Link>
      </div>
      <ul className={styles.cards}>
        {establishments.map((establishment) => (
          <FeaturedCard key={establishment.id} establishment={establishment} />
        ))}
      </ul>
    </section>
  );
}
