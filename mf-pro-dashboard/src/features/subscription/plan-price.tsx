import { PLANS, type PlanName } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import type { ReactElement } from 'react';
import styles from './subscription.module.css';

export function PlanPrice({ plan }: { plan: PlanName }): ReactElement {
  const { priceCents, per } = PLANS[plan];
  return (
    <p className={styles.muted}>
      <strong className={styles.price}>{formatEuros(priceCents)}</strong> TTC par {per}
    </p>
  );
}
