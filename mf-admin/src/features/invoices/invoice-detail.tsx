import type { AdminInvoice } from '@belle-heure/contracts';
import { formatDay, formatEuros } from '@belle-heure/locale';
import { DownloadButton } from '@belle-heure/remote-kit';
import { Dialog, InvoiceBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import { Facts } from '../list/facts';
import type { DetailProps } from '../list/list-shape';
import { momentOf } from '../list/paris-time';
import { providerFacts } from '../payments/billed-provider';

export function InvoiceDetail({ item, onClose }: DetailProps<AdminInvoice>): ReactElement {
  const download = (
    <DownloadButton
      fileName={item.fileName}
      read={(api) => api('GET /api/billing/admin/invoices/:id/file', { params: { id: item.id } })}
    />
  );
  return (
    <Dialog title={`Facture ${item.number}`} footer={download} onClose={onClose}>
      <Facts
        of={{
          ...providerFacts(item.provider),
          Date: formatDay(item.date, 'dated'),
          Montant: formatEuros(item.amountCents),
          Statut: <InvoiceBadge status={item.status} />,
          'Jointe à un rendez-vous': item.bookingId ? 'Oui' : 'Non',
          'Déposée le': momentOf(item.createdAt),
        }}
      />
    </Dialog>
  );
}
