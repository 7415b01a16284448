import { ACCOUNT_STATUS_LABELS, type AdminAccount } from '@belle-heure/contracts';
import { formatPhone } from '@belle-heure/locale';
import type { Column, ListShape } from '../list/list-shape';
import { dayOf } from '../list/paris-time';
import { AccountDetail } from './account-detail';
import { AccountBadge, nameOf } from './account-facts';
import styles from './accounts.module.css';

function columnsWith(own: Column<AdminAccount>): Column<AdminAccount>[] {
  return [
    { heading: 'Nom', cell: nameOf },
    {
      heading: 'Email',
      sort: 'email',
      cell: ({ email }) => <span className={styles.address}>{email}</span>,
    },
    own,
    { heading: 'Inscription', sort: 'createdAt', cell: ({ createdAt }) => dayOf(createdAt) },
    { heading: 'Statut', cell: (account) => <AccountBadge account={account} /> },
  ];
}

const ACCOUNTS = {
  defaultSort: 'createdAt',
  filters: [{ name: 'status', label: 'Statut', options: ACCOUNT_STATUS_LABELS }],
  Detail: AccountDetail,
};

export const CLIENTS: ListShape<'GET /api/identity/admin/clients'> = {
  ...ACCOUNTS,
  route: 'GET /api/identity/admin/clients',
  exportAs: 'clients',
  noun: ['client', 'clients'],
  emptyTitle: 'Aucun client trouvé',
  columns: columnsWith({
    heading: 'Téléphone',
    cell: ({ phone }) => (phone ? formatPhone(phone).replaceAll(' ', '\u00a0') : '—'),
  }),
};

export const STAFF: ListShape<'GET /api/identity/admin/staff'> = {
  ...ACCOUNTS,
  route: 'GET /api/identity/admin/staff',
  exportAs: 'equipes',
  noun: ['compte d’équipe', 'comptes d’équipe'],
  emptyTitle: 'Aucun compte d’équipe trouvé',
  columns: columnsWith({
    heading: 'Établissement',
    cell: ({ establishment }) => establishment?.name,
  }),
};

export const ADMINS: ListShape<'GET /api/identity/admin/admins'> = {
  ...ACCOUNTS,
  route: 'GET /api/identity/admin/admins',
  noun: ['administrateur', 'administrateurs'],
  emptyTitle: 'Aucun administrateur trouvé',
  columns: columnsWith({
    heading: 'Vérification en deux étapes',
    cell: ({ hasSecondFactor }) => (hasSecondFactor ? 'Activée' : 'Non activée'),
  }),
};
