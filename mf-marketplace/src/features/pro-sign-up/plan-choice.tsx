import { PLAN_NAMES } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Badge, ChipGroup } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { PLAN_OFFERS } from '../pro-landing/plan-offers';
import type { Draft } from './draft';
import styles from './pro-sign-up.module.css';

export function PlanChoice(): ReactElement {
  const { register } = useFormContext<Draft>();
  const { errors } = useFormState<Draft>();
  return (
    <ChipGroup legend="Votre formule" error={errors.plan?.message}>
      {PLAN_NAMES.map((plan) => {
        const { label, priceCents, per, badge, terms } = PLAN_OFFERS[plan];
        return (
          <label key={plan} className={styles.plan}>
            <input type="radio" {...register('plan')} value={plan} />
            <span className={styles.planName}>
              {label} {badge && <Badge tone="accent">{badge}</Badge>}
            </span>
            <span>
              <strong>{formatEuros(priceCents)}</strong> TTC par {per}
            </span>
            <span>{terms}</span>
          </label>
        );
      })}
    </ChipGroup>
  );
}
