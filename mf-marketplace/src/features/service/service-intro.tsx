import { CATEGORIES, subTypeLabel } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { defaultImageFor, Eyebrow, Fact, Illustration } from '@belle-heure/ui';
import { Clock, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { formatAddress } from '../places/format-address';
import type { ServiceDetail } from './queries';
import styles from './service-intro.module.css';

export function ServiceIntro({ service }: { service: ServiceDetail }): ReactElement {
  const { category, subTypes, provider } = service;
  return (
    <div className={styles.intro}>
      <Illustration src={defaultImageFor(service)} eager />
      <div className={styles.heading}>
        {category && (
          <Eyebrow>
            {[CATEGORIES[category].name, ...subTypes.map(subTypeLabel)].join(' · ')}
          </Eyebrow>
        )}
        <h1 tabIndex={-1}>{service.title}</h1>
        <p className={styles.provider}>{provider.name}</p>
      </div>
      <p className={styles.facts}>
        <strong>{formatEuros(service.priceCents)}</strong>
        <Fact icon={Clock}>{formatDuration(service.durationMinutes)}</Fact>
        <Fact icon={MapPin}>{service.location ?? formatAddress(provider.address)}</Fact>
      </p>
      <p className={styles.description}>{service.description}</p>
    </div>
  );
}
