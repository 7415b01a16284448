import type { BillingAccount } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Alert } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Loaded } from '../dashboard/loaded';
import { TabHeader } from '../dashboard/tab-header';
import { PaymentReturnNotice } from '../payments/payment-return-notice';
import { useBillingAccount } from '../payments/queries';
import { usePaymentReturn } from '../payments/use-payment-return';
import { CancellationCard } from './cancellation-card';
import { PaymentCard } from './payment-card';
import { PlanCard } from './plan-card';
import { PlanOffers } from './plan-offers';
import { standingNews } from './standing-news';
import styles from './subscription.module.css';
import { UnpaidInvoiceLink } from './unpaid-invoice-link';

function Account({ account }: { account: BillingAccount }): ReactElement {
  const { standing, subscription } = account;
  const news = standingNews(account);
  return (
    <>
      {news && <Alert tone={news.tone}>{news.text}</Alert>}
      {subscription?.endedAt && subscription.amountDueCents > 0 && (
        <Alert tone="warning">
          Il reste <strong>{formatEuros(subscription.amountDueCents)}</strong> à payer sur cet
          abonnement. Pensez à <UnpaidInvoiceLink />
          &nbsp;: ce paiement ne le rétablira pas.
        </Alert>
      )}
      {subscription && !subscription.endedAt && standing !== 'none' ? (
        <div className={styles.cards}>
          <PlanCard subscription={subscription} />
          <PaymentCard subscription={subscription} />
          <CancellationCard subscription={subscription} />
        </div>
      ) : (
        <PlanOffers isFirst={standing === 'none'} />
      )}
    </>
  );
}

export function SubscriptionTab(): ReactElement {
  const query = useBillingAccount();
  const payment = usePaymentReturn();
  return (
    <>
      <TabHeader title="Abonnement" />
      <div className={styles.stack}>
        <PaymentReturnNotice payment={payment}>
          {(checked) =>
            (query.data ?? checked).standing === 'good' ? (
              <Alert tone="success">Votre abonnement est à jour.</Alert>
            ) : (
              <Alert>Aucun paiement n’a été confirmé pour le moment.</Alert>
            )
          }
        </PaymentReturnNotice>
        {payment.status !== 'checking' && (
          <Loaded query={query} size="tall" errorTitle="Impossible de charger votre abonnement">
            {(account) => <Account account={account} />}
          </Loaded>
        )}
      </div>
    </>
  );
}
