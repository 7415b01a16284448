import { CATEGORIES, PROFESSIONAL_STATUS_LABELS } from '@belle-heure/contracts';
import styles from '../accounts/accounts.module.css';
import type { ListShape } from '../list/list-shape';
import { dayOf } from '../list/paris-time';
import { ProfessionalDetail } from './professional-detail';
import { ProfessionalBadge, typesOf } from './professional-facts';

const TYPES = Object.fromEntries(Object.values(CATEGORIES).map(({ slug, name }) => [slug, name]));

export const PROFESSIONALS: ListShape<'GET /api/identity/admin/professionals'> = {
  route: 'GET /api/identity/admin/professionals',
  exportAs: 'professionnels',
  noun: ['professionnel', 'professionnels'],
  emptyTitle: 'Aucun professionnel trouvé',
  defaultSort: 'createdAt',
  filters: [
    { name: 'status', label: 'Statut', options: PROFESSIONAL_STATUS_LABELS },
    { name: 'type', label: 'Type', options: TYPES },
  ],
  columns: [
    { heading: 'Établissement', sort: 'name', cell: ({ name }) => name },
    {
      heading: 'Titulaire',
      cell: ({ owner }) => <span className={styles.address}>{owner.email}</span>,
    },
    { heading: 'Type', cell: typesOf },
    { heading: 'Ville', cell: ({ city }) => city },
    { heading: 'Inscription', sort: 'createdAt', cell: ({ createdAt }) => dayOf(createdAt) },
    { heading: 'Statut', cell: ({ status }) => <ProfessionalBadge status={status} /> },
  ],
  Detail: ProfessionalDetail,
};
