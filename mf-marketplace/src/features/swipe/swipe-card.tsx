import type { PublicService } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { Avatar, classNames, Fact, RatingSummary, ServiceImage } from '@belle-heure/ui';
import { Clock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useIsFavourite } from '../favourites/queries';
import styles from './swipe-card.module.css';
import { SWIPE_THRESHOLD_PX, useDrag } from './use-drag';

interface SwipeCardProps {
  service: PublicService;
  onChoose: (liked: boolean) => void;
}

export function SwipeCard({ service, onChoose }: SwipeCardProps): ReactElement {
  const { id, title, provider } = service;
  const { offset, handlers } = useDrag(onChoose);
  const isFavourite = useIsFavourite(id);
  return (
    <article
      {...handlers}
      className={classNames(styles.card, offset !== 0 && styles.held)}
      style={offset === 0 ? undefined : { translate: `${offset}px`, rotate: `${offset / 25}deg` }}
    >
      <ServiceImage service={service} sizes="26rem" priority className={styles.picture} />
      {Math.abs(offset) > SWIPE_THRESHOLD_PX ? (
        <p aria-hidden className={classNames(styles.stamp, offset > 0 ? styles.like : styles.skip)}>
          {offset > 0 ? 'J’aime' : 'Passer'}
        </p>
      ) : (
        isFavourite && <p className={styles.stamp}>Déjà dans vos favoris</p>
      )}
      <div className={styles.text}>
        <h2>{title}</h2>
        <p className={styles.provider}>
          <Avatar name={provider.name} photo={provider.logo} size="sm" />
          <span>
            {provider.name} · {provider.city}
          </span>
        </p>
        <p className={styles.description}>{service.description}</p>
        <RatingSummary rating={service.rating} />
        <div className={styles.footer}>
          <strong>{formatEuros(service.priceCents)}</strong>
          <Fact icon={Clock}>{formatDuration(service.durationMinutes)}</Fact>
          <Link to={`/services/${id}`}>Voir le service</Link>
        </div>
      </div>
    </article>
  );
}
