import { CATEGORIES, type PublicService } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import {
  Avatar,
  ButtonLink,
  defaultImageFor,
  Eyebrow,
  Fact,
  Illustration,
  Skeleton,
} from '@belle-heure/ui';
import { Clock, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './service-card.module.css';

export function ServiceCard({
  service,
  eager,
}: {
  service: PublicService;
  eager: boolean;
}): ReactElement {
  const { id, title, provider, category } = service;
  return (
    <li className={styles.card}>
      <Illustration src={defaultImageFor(service)} eager={eager} className={styles.picture} />
      <div className={styles.heading}>
        {category && <Eyebrow>{CATEGORIES[category].name}</Eyebrow>}
        <h3>{title}</h3>
        <p className={styles.provider}>
          <Avatar name={provider.name} size="sm" />
          {provider.name}
        </p>
      </div>
      <div className={styles.details}>
        <p className={styles.description}>{service.description}</p>
        <Fact icon={MapPin}>{service.location ?? `${provider.city} (${provider.postcode})`}</Fact>
      </div>
      <div className={styles.footer}>
        <strong>{formatEuros(service.priceCents)}</strong>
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

export function ServiceCardSkeleton(): ReactElement {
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
      <div className={styles.footer}>
        <Skeleton className={styles.buttonSkeleton} />
      </div>
    </div>
  );
}
