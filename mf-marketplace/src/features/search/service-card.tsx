import { CATEGORIES, type PublicService } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { Avatar, ButtonLink, defaultImageFor, Eyebrow, Fact, Illustration } from '@belle-heure/ui';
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
      <Illustration src={defaultImageFor(service)} eager={eager} />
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
