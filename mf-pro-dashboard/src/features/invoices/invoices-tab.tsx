import { Button, TabLinks } from '@belle-heure/ui';
import { Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { InvoiceDialog } from './invoice-dialog';
import styles from './invoices.module.css';
import { PlatformList, platformAddress } from './platform-list';
import { UploadedList } from './uploaded-list';

export function InvoicesTab(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const [adding, setAdding] = useState(false);
  const platform = params.get('view') === 'platform';
  const page = pageIn(params);
  const views = [
    { to: tabAddress('invoices'), label: 'Vos factures', current: !platform },
    { to: platformAddress(1), label: 'Factures Belle Heure', current: platform },
  ];

  return (
    <section>
      <TabHeader title="Factures" count="Les vôtres, et celles de votre abonnement">
        <Button icon={Upload} onClick={() => setAdding(true)}>
          Ajouter une facture
        </Button>
      </TabHeader>
      <TabLinks label="Types de factures" tabs={views} className={styles.views} />
      {platform ? <PlatformList page={page} /> : <UploadedList page={page} />}
      {adding && (
        <InvoiceDialog
          onSaved={() => void navigate(tabAddress('invoices'), { replace: !platform })}
          onClose={() => setAdding(false)}
        />
      )}
    </section>
  );
}
