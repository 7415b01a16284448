import { CHECKOUT_FAILED, type Subscription } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, Button, Fact } from '@belle-heure/ui';
import { CreditCard } from 'lucide-react';
import type { ReactElement } from 'react';
import { useCheckout } from '../payments/use-checkout';
import { SubscriptionCard } from './subscription-card';
import styles from './subscription.module.css';
import { UnpaidInvoiceLink } from './unpaid-invoice-link';
import { cardLabel } from './wording';

export function PaymentCard({ subscription }: { subscription: Subscription }): ReactElement {
  const api = useApi();
  const change = useCheckout(() => api('POST /api/billing/pro/subscription/card'));
  const due = subscription.amountDueCents;
  return (
    <SubscriptionCard title="Moyen de paiement" className={due > 0 ? styles.urgent : undefined}>
      <Fact icon={CreditCard} className={styles.bankCard}>
        {cardLabel(subscription)}
      </Fact>
      {due > 0 && (
        <p>
          Il reste <strong>{formatEuros(due)}</strong> à régler. Ce montant sera prélevé dès que
          vous aurez enregistré une carte. Vous pouvez aussi <UnpaidInvoiceLink />, notamment si
          votre banque demande une confirmation.
        </p>
      )}
      {change.isError && <Alert tone="error">{CHECKOUT_FAILED}</Alert>}
      <Button
        variant={due > 0 ? 'primary' : 'secondary'}
        loading={change.leaving}
        onClick={() => change.mutate()}
      >
        Changer de carte
      </Button>
    </SubscriptionCard>
  );
}
