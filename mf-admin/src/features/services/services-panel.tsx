import { CATEGORIES, CATEGORY_SLUGS, SERVICE_STATUS_LABELS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { ServiceStatusBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { dayOf } from '../list/paris-time';
import { ServiceDetail } from './service-detail';

const SERVICES: ListShape<'GET /api/catalogue/admin/services'> = {
  route: 'GET /api/catalogue/admin/services',
  exportAs: 'services',
  noun: ['service', 'services'],
  emptyTitle: 'Aucun service trouvé',
  defaultSort: 'createdAt',
  columns: [
    { heading: 'Service', cell: ({ title }) => title },
    { heading: 'Établissement', cell: ({ provider }) => provider?.name ?? '—' },
    { heading: 'Catégorie', cell: ({ category }) => (category ? CATEGORIES[category].name : '—') },
    { heading: 'Créé le', sort: 'createdAt', cell: ({ createdAt }) => dayOf(createdAt) },
    {
      heading: 'Prix',
      sort: 'price',
      numeric: true,
      cell: ({ priceCents }) => formatEuros(priceCents),
    },
    { heading: 'Statut', cell: ({ status }) => <ServiceStatusBadge status={status} /> },
  ],
  filters: [
    { name: 'status', label: 'Statut', options: SERVICE_STATUS_LABELS },
    {
      name: 'category',
      label: 'Catégorie',
      options: Object.fromEntries(CATEGORY_SLUGS.map((slug) => [slug, CATEGORIES[slug].name])),
    },
  ],
  Detail: ServiceDetail,
};

export default function ServicesPanel(): ReactElement {
  return <ListView list={SERVICES} />;
}
