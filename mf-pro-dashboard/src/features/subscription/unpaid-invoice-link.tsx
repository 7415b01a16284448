import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { tabAddress } from '../dashboard/tab-address';

/** An invoice's own page is the only place where a bank can ask its payer to confirm. */
export function UnpaidInvoiceLink(): ReactElement {
  return <Link to={tabAddress('invoices', { view: 'platform' })}>régler votre facture</Link>;
}
