import {
  PAYMENT_KIND_LABELS,
  PAYMENT_STATUS_LABELS,
  type AdminPayment,
} from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { Badge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { dayOf } from '../list/paris-time';
import { nameOf } from './billed-provider';
import { PaymentBadge } from './payment-badge';
import { PaymentDetail } from './payment-detail';

function statusCell({ status, refundedCents, refundableCents }: AdminPayment): ReactElement {
  const refunded = refundableCents > 0 ? 'Remboursé en partie' : 'Remboursé';
  return (
    <>
      <PaymentBadge status={status} />{' '}
      {refundedCents > 0 && <Badge tone="accent">{refunded}</Badge>}
    </>
  );
}

const PAYMENTS: ListShape<'GET /api/billing/admin/payments'> = {
  route: 'GET /api/billing/admin/payments',
  exportAs: 'paiements',
  noun: ['paiement', 'paiements'],
  emptyTitle: 'Aucun paiement trouvé',
  defaultSort: 'date',
  columns: [
    { heading: 'Établissement', cell: ({ provider }) => nameOf(provider) },
    { heading: 'Objet', cell: ({ label }) => label },
    { heading: 'Facture', cell: ({ number }) => number ?? '—' },
    { heading: 'Date', sort: 'date', cell: ({ issuedAt }) => dayOf(issuedAt) },
    {
      heading: 'Montant',
      sort: 'amount',
      numeric: true,
      cell: ({ amountCents }) => formatEuros(amountCents),
    },
    { heading: 'Statut', cell: statusCell },
  ],
  filters: [
    { name: 'status', label: 'Statut', options: PAYMENT_STATUS_LABELS },
    { name: 'kind', label: 'Type', options: PAYMENT_KIND_LABELS },
    { name: 'from', label: 'Du' },
    { name: 'to', label: 'Au' },
  ],
  Detail: PaymentDetail,
};

export default function PaymentsPanel(): ReactElement {
  return <ListView list={PAYMENTS} />;
}
