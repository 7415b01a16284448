import { FEATURING_OFFERS, type Audience, type Placement } from '@belle-heure/contracts';
import { formatDate, formatEuros } from '@belle-heure/locale';
import { Badge, Card, type BadgeTone } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import styles from './placement-row.module.css';

const STATUSES: Record<Placement['status'], [label: string, BadgeTone]> = {
  upcoming: ['À venir', 'accent'],
  running: ['En cours', 'success'],
  ended: ['Terminée', 'neutral'],
  refunding: ['Remboursement en cours', 'warning'],
  refunded: ['Remboursée', 'neutral'],
};

interface PlacementRowProps {
  placement: Placement;
  audience: Omit<Audience, 'id'> | undefined;
  timeZone: string;
}

export function PlacementRow({ placement, audience, timeZone }: PlacementRowProps): ReactElement {
  const { scope, listName, priceCents, status, orderedAt, period } = placement;
  const [label, tone] = STATUSES[status];
  const day = (instant: string): string => formatDate(instant, timeZone);
  const figures = { Vues: audience?.views, Clics: audience?.clicks };
  return (
    <Card as="li" className={styles.row}>
      <div className={styles.text}>
        <p className={styles.title}>
          {FEATURING_OFFERS[scope].label} <Badge tone={tone}>{label}</Badge>
        </p>
        <p>
          {listName} · {formatEuros(priceCents)}
        </p>
        <p>
          {period
            ? `Du ${day(period.startsAt)} au ${day(period.endsAt)}`
            : `Commandée le ${day(orderedAt)}, mais payée une fois la dernière place prise`}
        </p>
      </div>
      {(status === 'running' || status === 'ended') && (
        <dl className={styles.figures}>
          {Object.entries(figures).map(([name, count]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{count?.toLocaleString('fr-FR') ?? '–'}</dd>
            </div>
          ))}
        </dl>
      )}
    </Card>
  );
}
