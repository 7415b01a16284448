import { formatAddress, formatDateTime, formatDuration, formatEuros } from '@belle-heure/locale';
import { defaultImageFor, Fact, Illustration, VisuallyHidden } from '@belle-heure/ui';
import { CalendarDays, MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ServiceDetail } from '../service/queries';
import styles from './confirmation-dialog.module.css';

interface BookingSummaryProps {
  service: ServiceDetail;
  startsAt: string;
  timeZone: string;
  priceCents: number;
}

export function BookingSummary({
  service,
  startsAt,
  timeZone,
  priceCents,
}: BookingSummaryProps): ReactElement {
  const when = formatDateTime(startsAt, timeZone, 'long');
  return (
    <div className={styles.summary}>
      <div className={styles.service}>
        <Illustration src={defaultImageFor(service)} eager />
        <p>
          <strong>{service.title}</strong>{' '}
          <small>
            {service.provider.name} · {formatDuration(service.durationMinutes)}
          </small>
        </p>
        <p className={styles.price}>
          {formatEuros(priceCents)}
          {priceCents < service.priceCents && (
            <s>
              <VisuallyHidden> au lieu de </VisuallyHidden>
              {formatEuros(service.priceCents)}
            </s>
          )}
        </p>
      </div>
      <Fact icon={CalendarDays}>
        <strong>{when.charAt(0).toUpperCase() + when.slice(1)}</strong>
      </Fact>
      <Fact icon={MapPin}>{service.location ?? formatAddress(service.provider.address)}</Fact>
    </div>
  );
}
