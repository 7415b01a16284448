import {
  ANNUAL_SAVING_CENTS,
  CHECKOUT_FAILED,
  COMMITMENT_MONTHS,
  PLAN_NAMES,
  PLANS,
  YEAR_BY_THE_MONTH_CENTS,
  type PlanName,
} from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { ApiError, isOutage, useApi } from '@belle-heure/remote-kit';
import { Alert, Badge, Button, TextField } from '@belle-heure/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useCheckout } from '../payments/use-checkout';
import { PlanPrice } from './plan-price';
import { SubscriptionCard } from './subscription-card';
import styles from './subscription.module.css';

const PITCHES: Record<PlanName, { terms: ReactNode; action: string; badge?: ReactNode }> = {
  monthly: {
    terms: `Prélevé chaque mois, avec un engagement de ${COMMITMENT_MONTHS} mois.`,
    action: 'Choisir l’abonnement mensuel',
  },
  annual: {
    terms: (
      <>
        Au lieu de <s>{formatEuros(YEAR_BY_THE_MONTH_CENTS)}</s>. Réglé en une fois, renouvelé
        chaque année.
      </>
    ),
    action: 'Choisir le forfait annuel',
    badge: <Badge tone="accent">Économisez {formatEuros(ANNUAL_SAVING_CENTS)}</Badge>,
  },
};

/** Only a first subscription can be referred. */
export function PlanOffers({ isFirst }: { isFirst: boolean }): ReactElement {
  const api = useApi();
  const [code, setCode] = useState('');
  const checkout = useCheckout((plan: PlanName) =>
    api('POST /api/billing/pro/subscription/checkout', {
      body: { plan, returnTo: 'dashboard', referralCode: code.trim() || undefined },
    }),
  );
  const { error } = checkout;
  const codeError = error instanceof ApiError ? error.fieldErrors.referralCode?.[0] : undefined;

  return (
    <>
      <p className={styles.empty}>Aucun abonnement actif trouvé.</p>
      {isFirst && (
        <div className={styles.code}>
          <TextField
            label="Code de parrainage (facultatif)"
            hint="Avec un code, votre premier mois est offert."
            autoComplete="off"
            maxLength={40}
            value={code}
            error={codeError}
            onChange={(event) => setCode(event.target.value)}
          />
        </div>
      )}
      <div className={styles.cards}>
        {PLAN_NAMES.map((plan) => {
          const chosen = checkout.variables === plan;
          return (
            <SubscriptionCard key={plan} title={PLANS[plan].label} badge={PITCHES[plan].badge}>
              <PlanPrice plan={plan} />
              <p className={styles.muted}>{PITCHES[plan].terms}</p>
              {chosen && error && (
                <Alert tone="error">
                  {isOutage(error) ? CHECKOUT_FAILED : (codeError ?? error.message)}
                </Alert>
              )}
              <Button
                loading={checkout.leaving && chosen}
                disabled={checkout.leaving && !chosen}
                onClick={() => checkout.mutate(plan)}
              >
                {PITCHES[plan].action}
              </Button>
            </SubscriptionCard>
          );
        })}
      </div>
    </>
  );
}
