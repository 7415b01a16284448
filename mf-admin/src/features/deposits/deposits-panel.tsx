import { DEPOSIT_STANDING_LABELS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { PaidDepositBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { dayOf } from '../list/paris-time';
import { nameOf } from '../payments/billed-provider';
import { DepositDetail } from './deposit-detail';
import styles from './deposits.module.css';

const DEPOSITS: ListShape<'GET /api/billing/admin/deposits'> = {
  route: 'GET /api/billing/admin/deposits',
  exportAs: 'arrhes',
  noun: ['versement', 'versements'],
  emptyTitle: 'Aucun versement trouvé',
  defaultSort: 'date',
  columns: [
    { heading: 'Établissement', cell: ({ provider }) => nameOf(provider) },
    { heading: 'Prestation', cell: ({ title }) => title },
    { heading: 'Date', sort: 'date', cell: ({ paidAt }) => dayOf(paidAt) },
    { heading: 'Montant', numeric: true, cell: ({ amountCents }) => formatEuros(amountCents) },
    { heading: 'Statut', cell: ({ standing }) => <PaidDepositBadge standing={standing} /> },
  ],
  filters: [
    { name: 'standing', label: 'Statut', options: DEPOSIT_STANDING_LABELS },
    { name: 'from', label: 'Du' },
    { name: 'to', label: 'Au' },
  ],
  Detail: DepositDetail,
};

export default function DepositsPanel(): ReactElement {
  return (
    <>
      <p className={styles.note}>
        Les arrhes sont versées aux établissements, sur leur propre compte Stripe. Elles ne comptent
        pas dans les revenus de la plateforme.
      </p>
      <ListView list={DEPOSITS} />
    </>
  );
}
