import type { UploadedInvoice } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';
import { DownloadButton, useShell } from '@belle-heure/remote-kit';
import { ConfirmDialog, EmptyState, IconButton, InvoiceCard } from '@belle-heure/ui';
import { FileText, Pencil, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { PagedList } from '../dashboard/paged-list';
import { tabAddress } from '../dashboard/tab-address';
import { AttachedBooking } from './attached-booking';
import { InvoiceDialog } from './invoice-dialog';
import { useDeleteInvoice, useUploadedInvoices } from './queries';

export function UploadedList({ page }: { page: number }): ReactElement {
  return (
    <PagedList
      label="Vos factures"
      query={useUploadedInvoices(page)}
      hrefFor={(other) => tabAddress('invoices', { page: other })}
      errorTitle="Vos factures n’ont pas pu être chargées"
      empty={
        <EmptyState icon={FileText} title="Aucune facture" headingLevel={3}>
          Rangez ici vos factures. Jointe à un rendez-vous, une facture apparaît aussi dans l’espace
          du client.
        </EmptyState>
      }
    >
      {(invoice) => <UploadedRow key={invoice.id} invoice={invoice} />}
    </PagedList>
  );
}

function UploadedRow({ invoice }: { invoice: UploadedInvoice }): ReactElement {
  const { id, number, date, bookingId, fileName } = invoice;
  const { notify } = useShell();
  const [dialog, setDialog] = useState<'edit' | 'delete'>();
  const deletion = useDeleteInvoice();
  const close = (): void => setDialog(undefined);
  const remove = (): void =>
    deletion.mutate(id, {
      onSuccess: () => notify({ tone: 'success', message: 'Facture supprimée' }),
      onError: ({ message }) => notify({ tone: 'error', message }),
      onSettled: close,
    });

  const actions = (
    <>
      <DownloadButton
        fileName={fileName}
        read={(api) => api('GET /api/billing/pro/invoices/:id/file', { params: { id } })}
      />
      <IconButton
        icon={Pencil}
        label={`Modifier la facture ${number}`}
        onClick={() => setDialog('edit')}
      />
      <IconButton
        icon={Trash2}
        label={`Supprimer la facture ${number}`}
        onClick={() => setDialog('delete')}
      />
      {dialog === 'edit' && <InvoiceDialog invoice={invoice} onClose={close} />}
      {dialog === 'delete' && (
        <ConfirmDialog
          title={`Supprimer la facture ${number}\u00a0?`}
          confirmLabel="Supprimer"
          loading={deletion.isPending}
          onConfirm={remove}
          onClose={close}
        >
          Son fichier sera effacé{bookingId && ', et le client ne la verra plus'}. Une facture émise
          se conserve dix ans&nbsp;: gardez-en une copie, ou marquez-la plutôt comme annulée.
        </ConfirmDialog>
      )}
    </>
  );
  return (
    <InvoiceCard title={`Facture ${number}`} headingLevel={3} invoice={invoice} actions={actions}>
      <p>{formatDay(date, 'dated')}</p>
      {bookingId && <AttachedBooking id={bookingId} />}
    </InvoiceCard>
  );
}
