import type { ClientInvoice } from '@belle-heure/contracts';
import { formatDay } from '@belle-heure/locale';
import { DownloadButton, useApi, usePageMeta } from '@belle-heure/remote-kit';
import {
  ButtonLink,
  Container,
  EmptyState,
  InvoiceCard,
  PageHeader,
  Skeleton,
} from '@belle-heure/ui';
import { useQuery } from '@tanstack/react-query';
import { FileText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { pageIn } from '../client-space/addresses';
import { BackToDashboard } from '../client-space/back-to-dashboard';
import spaceStyles from '../client-space/client-space.module.css';
import { PagedList } from '../client-space/paged-list';
import styles from './invoices.module.css';

export default function InvoicesPage(): ReactElement {
  usePageMeta({ title: 'Mes Factures', noIndex: true });
  const api = useApi();
  const [address] = useSearchParams();
  const query = { page: pageIn(address) };
  const invoices = useQuery({
    queryKey: ['invoices', query],
    queryFn: ({ signal }) => api('GET /api/billing/invoices', { query, signal }),
    staleTime: 0,
  });
  const bookings = <ButtonLink to="/bookings">Voir mes réservations</ButtonLink>;
  return (
    <Container width="medium" className={spaceStyles.page}>
      <PageHeader title="Mes Factures" actions={<BackToDashboard />} />
      <PagedList
        query={invoices}
        address="/invoices"
        failure="Impossible de charger vos factures"
        skeleton={<Skeleton className={styles.skeleton} />}
        empty={
          <EmptyState icon={FileText} title="Aucune facture" action={bookings}>
            Besoin d’une facture&nbsp;? Demandez-la à l’établissement&nbsp;: elle apparaîtra ici dès
            qu’il l’aura jointe à votre rendez-vous.
          </EmptyState>
        }
      >
        {({ items }) => (
          <ul aria-label="Factures" className={spaceStyles.sections}>
            {items.map((invoice) => (
              <Invoice key={invoice.id} invoice={invoice} />
            ))}
          </ul>
        )}
      </PagedList>
    </Container>
  );
}

function Invoice({ invoice }: { invoice: ClientInvoice }): ReactElement {
  const { id, number, date, visitDate, establishmentName, fileName } = invoice;
  const download = (
    <DownloadButton
      fileName={fileName}
      read={(api) => api('GET /api/billing/invoices/:id/file', { params: { id } })}
    />
  );
  return (
    <InvoiceCard
      title={establishmentName ?? 'Votre établissement'}
      headingLevel={2}
      invoice={invoice}
      actions={download}
    >
      <p>
        Facture {number} du {formatDay(date, 'dated')}
      </p>
      <p>Rendez-vous du {formatDay(visitDate, 'dated')}</p>
    </InvoiceCard>
  );
}
