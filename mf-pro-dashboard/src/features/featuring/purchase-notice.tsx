import type { Placement } from '@belle-heure/contracts';
import { formatDate, formatEuros } from '@belle-heure/locale';
import { Alert } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { PaymentReturnNotice } from '../payments/payment-return-notice';
import type { PaymentReturn } from '../payments/use-payment-return';

const NOT_ACTIVATED =
  "Erreur lors de l'activation de la mise en avant. Veuillez contacter le support.";

interface PurchaseNoticeProps {
  payment: PaymentReturn;
  justPaid: Placement | null;
  timeZone: string;
}

/** What became of the payment that the browser is back from. */
export function PurchaseNotice({ payment, justPaid, timeZone }: PurchaseNoticeProps): ReactElement {
  function outcome(): ReactElement {
    if (!justPaid) return <Alert tone="error">{NOT_ACTIVATED}</Alert>;
    if (!justPaid.period) {
      return (
        <Alert tone="warning">
          La dernière place a été prise avant l’arrivée de votre paiement. Nous vous remboursons{' '}
          {formatEuros(justPaid.priceCents)}.
        </Alert>
      );
    }
    return (
      <Alert tone="success">
        Mise en avant activée avec succès ! Elle dure jusqu’au{' '}
        {formatDate(justPaid.period.endsAt, timeZone)}.
      </Alert>
    );
  }
  return (
    <PaymentReturnNotice payment={payment} failure={NOT_ACTIVATED}>
      {outcome}
    </PaymentReturnNotice>
  );
}
