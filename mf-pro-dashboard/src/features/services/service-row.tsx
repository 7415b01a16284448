import { CATEGORIES, type OwnService } from '@belle-heure/contracts';
import { formatDuration, formatEuros } from '@belle-heure/locale';
import { ButtonLink, Card, Fact, IconButton, ServiceStatusBadge } from '@belle-heure/ui';
import {
  BadgePercent,
  Clock,
  Eye,
  Hourglass,
  House,
  MapPin,
  Pencil,
  Tag,
  Trash2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './service-row.module.css';

interface ServiceRowProps {
  service: OwnService;
  /** Whether it has a public page. */
  online: boolean;
  onDelete: () => void;
}

export function ServiceRow({ service, online, onDelete }: ServiceRowProps): ReactElement {
  const { id, title, status, category, location, dynamicPricing, waiting, atHome } = service;
  return (
    <Card as="li" className={styles.row}>
      <div className={styles.text}>
        <div className={styles.heading}>
          <h3>{title}</h3>
          {status !== 'published' && <ServiceStatusBadge status={status} />}
        </div>
        <p className={styles.description}>{service.description}</p>
        <div className={styles.facts}>
          <Fact icon={Clock}>{formatDuration(service.durationMinutes)}</Fact>
          {waiting && (
            <Fact icon={Hourglass}>{`dont ${formatDuration(waiting.minutes)} de pose`}</Fact>
          )}
          {category && <Fact icon={Tag}>{CATEGORIES[category].name}</Fact>}
          {atHome && <Fact icon={House}>Chez le client</Fact>}
          {location && <Fact icon={MapPin}>{location}</Fact>}
          {dynamicPricing.enabled && (
            <Fact icon={BadgePercent}>
              {`−${dynamicPricing.discountPercentage}\u00a0% à moins de ${dynamicPricing.minHoursBefore}\u00a0h`}
            </Fact>
          )}
        </div>
      </div>
      <p className={styles.price}>{formatEuros(service.priceCents)}</p>
      <div className={styles.actions}>
        {online && (
          <ButtonLink
            to={`/services/${id}`}
            variant="ghost"
            size="sm"
            icon={Eye}
            aria-label={`Voir ${title}`}
          >
            Voir
          </ButtonLink>
        )}
        <ButtonLink
          to={`/pro/services/${id}`}
          variant="secondary"
          size="sm"
          icon={Pencil}
          aria-label={`Modifier ${title}`}
        >
          Modifier
        </ButtonLink>
        <IconButton
          icon={Trash2}
          label={`Supprimer ${title}`}
          className={styles.delete}
          onClick={onDelete}
        />
      </div>
    </Card>
  );
}
