import { CATEGORIES, establishmentPath, subTypeLabel } from '@belle-heure/contracts';
import { formatAddress, formatDuration, formatEuros } from '@belle-heure/locale';
import { Eyebrow, Fact, RatingSummary, ServiceImage, VerifiedBadge } from '@belle-heure/ui';
import { Clock, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FavouriteButton } from '../favourites/favourite-button';
import type { ServiceDetail } from './queries';
import styles from './service-intro.module.css';

export function ServiceIntro({ service }: { service: ServiceDetail }): ReactElement {
  const { category, subTypes, provider } = service;
  return (
    <div className={styles.intro}>
      <div className={styles.picture}>
        <ServiceImage service={service} sizes="(min-width: 60rem) 43rem, 92vw" priority />
        <div className={styles.favourite}>
          <FavouriteButton serviceId={service.id} title={service.title} />
        </div>
      </div>
      <div className={styles.heading}>
        {category && (
          <Eyebrow>
            {[CATEGORIES[category].name, ...subTypes.map(subTypeLabel)].join(' · ')}
          </Eyebrow>
        )}
        <h1 tabIndex={-1}>{service.title}</h1>
        <p className={styles.provider}>
          <Link to={establishmentPath(provider)}>{provider.name}</Link>
          {provider.verified && <VerifiedBadge compact />}
        </p>
      </div>
      <p className={styles.facts}>
        <strong>{formatEuros(service.priceCents)}</strong>
        <Fact icon={Clock}>{formatDuration(service.durationMinutes)}</Fact>
        {service.rating.count > 0 && (
          <RatingSummary rating={service.rating} label="Note de la prestation" />
        )}
        <Fact icon={MapPin}>
          {service.location ??
            (service.atHome
              ? `Chez vous, autour de ${provider.city}`
              : formatAddress(provider.address))}
        </Fact>
      </p>
      <p className={styles.description}>{service.description}</p>
    </div>
  );
}
