import { PLANS, type Subscription } from '@belle-heure/contracts';
import { formatDate } from '@belle-heure/locale';
import { Badge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { PlanPrice } from './plan-price';
import { SubscriptionCard } from './subscription-card';
import styles from './subscription.module.css';
import { statusOf } from './wording';

export function PlanCard({ subscription }: { subscription: Subscription }): ReactElement {
  const { plan, periodStart, periodEnd } = subscription;
  const [status, tone] = statusOf(subscription);
  const dates = Object.entries({
    'Offert jusqu’au': subscription.freeUntil,
    'Prochain paiement': subscription.nextPaymentAt,
    'Fin de l’engagement': subscription.commitmentEndsAt,
    'Fin de l’abonnement': subscription.cancelAt,
  }).filter((row): row is [string, string] => row[1] !== null);
  return (
    <SubscriptionCard
      title={PLANS[plan].label}
      badge={<Badge tone={tone}>{status}</Badge>}
      className={styles.plan}
    >
      <PlanPrice plan={plan} />
      <dl className={styles.facts}>
        <div>
          <dt>Période en cours</dt>
          <dd>
            du {formatDate(periodStart)} au {formatDate(periodEnd)}
          </dd>
        </div>
        {dates.map(([label, instant]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{formatDate(instant)}</dd>
          </div>
        ))}
      </dl>
    </SubscriptionCard>
  );
}
