import { CATEGORIES, type SearchResult } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import {
  Avatar,
  ButtonLink,
  Eyebrow,
  Fact,
  RatingSummary,
  ServiceImage,
  Skeleton,
  VerifiedBadge,
} from '@belle-heure/ui';
import { Clock, MapPin } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { FavouriteButton } from '../favourites/favourite-button';
import { formatDistance } from '../places/format-distance';
import styles from './service-card.module.css';

export function ServiceCard({
  service,
  eager,
  times,
}: {
  service: SearchResult;
  eager: boolean;
  times?: ReactNode;
}): ReactElement {
  const { id, title, provider, category, distanceKm } = service;
  const ratedAsEstablishment = service.rating.count === 0 && provider.rating.count > 0;
  return (
    <li className={styles.card}>
      <ServiceImage
        service={service}
        sizes="(min-width: 40rem) 24rem, 6rem"
        priority={eager}
        className={styles.picture}
      />
      <div className={styles.heading}>
        {category && <Eyebrow>{CATEGORIES[category].name}</Eyebrow>}
        <h3>{title}</h3>
        <p className={styles.provider}>
          <Avatar name={provider.name} photo={provider.logo} size="sm" />
          <span>
            {provider.name}
            {provider.verified && (
              <span className={styles.verified}>
                <VerifiedBadge compact />
              </span>
            )}
          </span>
        </p>
      </div>
      <FavouriteButton serviceId={id} title={title} className={styles.heart} />
      <div className={styles.details}>
        <p className={styles.description}>{service.description}</p>
        <div className={styles.facts}>
          <p>
            <RatingSummary rating={ratedAsEstablishment ? provider.rating : service.rating} />
            {ratedAsEstablishment && 'pour l’établissement'}
          </p>
          <Fact icon={MapPin}>
            {service.location ?? `${provider.city} (${provider.postcode})`}
            {distanceKm !== null && ` · à\u00a0${formatDistance(distanceKm)}`}
          </Fact>
        </div>
      </div>
      {times}
      <div className={styles.footer}>
        <p className={styles.price}>
          <strong>{formatEuros(service.priceCents)}</strong>
          {service.atHome && <small>hors déplacement</small>}
        </p>
        <Fact icon={Clock}>{formatDuration(service.durationMinutes)}</Fact>
        <ButtonLink
          to={`/services/${id}`}
          size="sm"
          aria-label={`Prendre RDV : ${title}, ${provider.name}`}
        >
          Prendre RDV
        </ButtonLink>
      </div>
    </li>
  );
}

export function ServiceCardSkeleton({ times }: { times?: ReactNode }): ReactElement {
  const line = <Skeleton shape="line" />;
  const shortLine = <Skeleton shape="line" className={styles.short} />;
  return (
    <div className={styles.card}>
      <Skeleton className={styles.picture} />
      <div className={styles.heading}>
        {shortLine}
        <Skeleton shape="title" />
        {shortLine}
      </div>
      <div className={styles.details}>
        {line}
        {line}
        {shortLine}
      </div>
      {times}
      <div className={styles.footer}>
        <Skeleton className={styles.buttonSkeleton} />
      </div>
    </div>
  );
}
