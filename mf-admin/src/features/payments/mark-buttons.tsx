import { PAYMENT_MARKS, type AdminPayment } from '@belle-heure/contracts';
import { useApi } from '@belle-heure/remote-kit';
import type { ReactElement } from 'react';
import { ActionButton } from '../actions/action-button';

const WORDS = { completed: 'payé', cancelled: 'annulé' };

export function MarkButtons({ payment }: { payment: AdminPayment }): ReactElement[] {
  const api = useApi();
  const params = { id: payment.id };
  return PAYMENT_MARKS.filter((status) => status !== payment.status).map((status) => (
    <ActionButton
      key={status}
      label={`Marquer comme ${WORDS[status]}`}
      title={`Marquer ce paiement comme ${WORDS[status]}`}
      requiredReason={{ hint: 'Conservé dans le journal.' }}
      success={`Paiement marqué comme ${WORDS[status]}.`}
      run={(reason) =>
        api('PUT /api/billing/admin/payments/:id/mark', { params, body: { status, reason } })
      }
    >
      <p>
        Cette mention ne sert qu’à votre comptabilité. Rien n’est encaissé ni remboursé, et rien ne
        change pour l’établissement ni chez Stripe.
      </p>
    </ActionButton>
  ));
}
