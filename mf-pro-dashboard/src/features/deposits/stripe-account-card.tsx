import type { PayoutAccountStatus } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, Badge, Button, buttonClassName, Card, VisuallyHidden } from '@belle-heure/ui';
import { ExternalLink } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { Loaded } from '../dashboard/loaded';
import { useCheckout } from '../payments/use-checkout';
import { STRIPE_ACCOUNT_WORDING } from './stripe-account-wording';
import styles from './stripe-account.module.css';
import { useStripeAccount, useStripeCheck } from './use-stripe-account';

const STRIPE_DASHBOARD = 'https://dashboard.stripe.com/';

function Standing({ status }: { status: PayoutAccountStatus }): ReactElement {
  const api = useApi();
  const { check, linkExpired } = useStripeCheck();
  const onboarding = useCheckout(() => api('POST /api/billing/pro/payout-account/onboarding'));
  const { text, action, canCheck, hasDashboard } = STRIPE_ACCOUNT_WORDING[status];
  const failure = onboarding.error ?? (check.isFetching ? null : check.error);
  const checkAgain = (): void => {
    onboarding.reset();
    void check.refetch();
  };
  return (
    <>
      <p role="status">{text}</p>
      {linkExpired && action && !failure && (
        <Alert tone="warning">La page de Stripe a expiré. Vous pouvez la rouvrir.</Alert>
      )}
      {failure && <Alert tone="error">{failure.message}</Alert>}
      <div className={styles.actions}>
        {action && (
          <Button loading={onboarding.leaving} onClick={() => onboarding.mutate()}>
            {action}
          </Button>
        )}
        {(canCheck ?? check.isError) && (
          <Button variant="secondary" loading={check.isFetching} onClick={checkAgain}>
            Actualiser
          </Button>
        )}
        {hasDashboard && (
          <a
            className={buttonClassName({ variant: 'secondary' })}
            href={STRIPE_DASHBOARD}
            target="_blank"
            rel="noreferrer"
          >
            <ExternalLink size={18} aria-hidden />
            Ouvrir Stripe
            <VisuallyHidden> (nouvel onglet)</VisuallyHidden>
          </a>
        )}
      </div>
      {canCheck && check.isSuccess && !check.isFetching && (
        <p role="status" className={styles.note}>
          État vérifié auprès de Stripe.
        </p>
      )}
    </>
  );
}

/** The salon's own Stripe account. Stripe's form returns to the tab that shows this. */
export function StripeAccountCard(): ReactElement {
  const id = useId();
  const query = useStripeAccount();
  const wording = query.data && STRIPE_ACCOUNT_WORDING[query.data.status];
  return (
    <Card as="section" aria-labelledby={id} className={styles.card}>
      <div className={styles.heading}>
        <h3 id={id}>Compte Stripe</h3>
        {wording && <Badge tone={wording.tone}>{wording.badge}</Badge>}
      </div>
      <Loaded query={query} errorTitle="Impossible de charger votre compte Stripe">
        {({ status }) => <Standing status={status} />}
      </Loaded>
    </Card>
  );
}
