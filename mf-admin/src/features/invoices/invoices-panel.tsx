import { INVOICE_STATUS_LABELS } from '@belle-heure/contracts';
import { formatDay, formatEuros } from '@belle-heure/locale';
import { InvoiceBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { nameOf } from '../payments/billed-provider';
import { InvoiceDetail } from './invoice-detail';

const INVOICES: ListShape<'GET /api/billing/admin/invoices'> = {
  route: 'GET /api/billing/admin/invoices',
  exportAs: 'factures',
  noun: ['facture', 'factures'],
  emptyTitle: 'Aucune facture trouvée',
  defaultSort: 'date',
  columns: [
    { heading: 'Numéro', cell: ({ number }) => number },
    { heading: 'Établissement', cell: ({ provider }) => nameOf(provider) },
    { heading: 'Utilisateur', cell: ({ provider }) => provider.username ?? '—' },
    { heading: 'Date', sort: 'date', cell: ({ date }) => formatDay(date, 'dated') },
    {
      heading: 'Montant',
      sort: 'amount',
      numeric: true,
      cell: ({ amountCents }) => formatEuros(amountCents),
    },
    { heading: 'Statut', cell: ({ status }) => <InvoiceBadge status={status} /> },
  ],
  filters: [
    { name: 'status', label: 'Statut', options: INVOICE_STATUS_LABELS },
    { name: 'from', label: 'Du' },
    { name: 'to', label: 'Au' },
  ],
  Detail: InvoiceDetail,
};

export default function InvoicesPanel(): ReactElement {
  return <ListView list={INVOICES} />;
}
