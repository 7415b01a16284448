import { CATEGORIES, establishmentPath, type Featured } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Badge, RatingSummary, ServiceImage, Skeleton } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import styles from './featured-card.module.css';
import { useAudience } from './use-audience';

/** A paid placement. The law wants the label beside each one. */
export function FeaturedCard({ establishment }: { establishment: Featured }): ReactElement {
  const { id, name, city, types, image, rating, minPriceCents } = establishment;
  const { ref, onClick } = useAudience(establishment.placementId);
  const category = types[0] ?? null;
  return (
    <li ref={ref} className={styles.card}>
      <ServiceImage service={{ id, category, image }} sizes="8rem" className={styles.picture} />
      <div className={styles.text}>
        <Badge>Sponsorisé</Badge>
        <Link to={establishmentPath(establishment)} onClick={onClick} onAuxClick={onClick}>
          {name}
        </Link>
        <p>{category ? `${CATEGORIES[category].name} · ${city}` : city}</p>
        <RatingSummary rating={rating} />
        {minPriceCents > 0 && (
          <p>
            À partir de <strong>{formatEuros(minPriceCents)}</strong>
          </p>
        )}
      </div>
    </li>
  );
}

export function FeaturedCardSkeleton(): ReactElement {
  return <Skeleton className={styles.skeleton} />;
}
