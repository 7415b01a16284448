import type { BillingAccount } from '@belle-heure/contracts';
import { Alert, Button } from '@belle-heure/ui';
import type { ReactNode } from 'react';
import styles from './payments.module.css';
import type { PaymentReturn } from './use-payment-return';

interface PaymentReturnNoticeProps {
  payment: PaymentReturn;
  /** Said when Stripe could not be asked. */
  failure?: string;
  /** What the tab makes of Stripe's answer. */
  children: (account: BillingAccount) => ReactNode;
}

const UNCHECKED =
  'Nous n’avons pas pu vérifier votre paiement. S’il a abouti, il sera pris en compte.';

export function PaymentReturnNotice(props: PaymentReturnNoticeProps): ReactNode {
  const { payment, failure = UNCHECKED, children } = props;
  switch (payment.status) {
    case 'none':
      return null;
    case 'cancelled':
      return <Alert tone="warning">Paiement annulé. Veuillez réessayer.</Alert>;
    case 'checking':
      return <Alert>Vérification du paiement…</Alert>;
    case 'failed':
      return (
        <Alert tone="error">
          <div className={styles.withAction}>
            <p>{failure}</p>
            <Button variant="secondary" size="sm" onClick={payment.retry}>
              Réessayer
            </Button>
          </div>
        </Alert>
      );
    case 'checked':
      return children(payment.account);
  }
}
