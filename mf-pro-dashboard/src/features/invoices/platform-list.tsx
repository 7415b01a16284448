import type { PlatformInvoice } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { buttonClassName, EmptyState, InvoiceCard } from '@belle-heure/ui';
import { Download, ExternalLink, ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDayOf } from '../clients/use-day-of';
import { PagedList } from '../dashboard/paged-list';
import { tabAddress } from '../dashboard/tab-address';
import { usePlatformInvoices } from './queries';

const TITLES: Partial<Record<string, string>> = {
  subscription: 'Abonnement',
  placement: 'Mise en avant',
};
const ELSEWHERE = { target: '_blank', rel: 'noreferrer' };

export const platformAddress = (page: number): string =>
  tabAddress('invoices', { view: 'platform', page });

export function PlatformList({ page }: { page: number }): ReactElement {
  return (
    <PagedList
      label="Factures Belle Heure"
      query={usePlatformInvoices(page)}
      hrefFor={platformAddress}
      errorTitle="Vos factures Belle Heure n’ont pas pu être chargées"
      empty={
        <EmptyState icon={ReceiptText} title="Aucune facture Belle Heure" headingLevel={3}>
          Celles de votre abonnement et de vos mises en avant apparaîtront ici.
        </EmptyState>
      }
    >
      {(invoice) => <PlatformRow key={invoice.id} invoice={invoice} />}
    </PagedList>
  );
}

function PlatformRow({ invoice }: { invoice: PlatformInvoice }): ReactElement {
  const { kind, number, issuedAt, vatCents, refundedCents, status, pdfUrl, hostedUrl } = invoice;
  const dayOf = useDayOf();
  const actions = (
    <>
      {pdfUrl && (
        <a
          href={pdfUrl}
          {...ELSEWHERE}
          className={buttonClassName({ variant: 'secondary', size: 'sm' })}
        >
          <Download size={18} aria-hidden />
          Télécharger
        </a>
      )}
      {hostedUrl && (
        <a
          href={hostedUrl}
          {...ELSEWHERE}
          className={buttonClassName({ variant: 'ghost', size: 'sm' })}
        >
          <ExternalLink size={18} aria-hidden />
          {status === 'pending' ? 'Régler' : 'Ouvrir'}
        </a>
      )}
    </>
  );
  return (
    <InvoiceCard
      title={TITLES[kind] ?? 'Achat'}
      headingLevel={3}
      invoice={invoice}
      actions={actions}
    >
      <p>
        Facture {number} du {dayOf(issuedAt)}
      </p>
      <p>
        Dont {formatEuros(vatCents)} de TVA
        {refundedCents > 0 && ` · ${formatEuros(refundedCents)} remboursés`}
      </p>
    </InvoiceCard>
  );
}
