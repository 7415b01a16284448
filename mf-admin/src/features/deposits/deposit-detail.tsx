import type { AdminDeposit } from '@belle-heure/contracts';
import { formatDateTime, formatEuros } from '@belle-heure/locale';
import { Dialog, PaidDepositBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Facts } from '../list/facts';
import type { DetailProps } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { providerFacts } from '../payments/billed-provider';

export function DepositDetail({ item, onClose }: DetailProps<AdminDeposit>): ReactElement {
  return (
    <Dialog title={`Arrhes de ${formatEuros(item.amountCents)}`} onClose={onClose}>
      <Facts
        of={{
          ...providerFacts(item.provider),
          Prestation: item.title,
          'Rendez-vous': formatDateTime(item.startsAt, item.timeZone, 'long'),
          'Payées le': momentOf(item.paidAt),
          Statut: <PaidDepositBadge standing={item.standing} />,
          Remboursé: formatEuros(item.refundedCents),
          'Compte Stripe': item.stripeAccountId,
          'Paiement Stripe': item.paymentIntentId,
        }}
      />
    </Dialog>
  );
}
