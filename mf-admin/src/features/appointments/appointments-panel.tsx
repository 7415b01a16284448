import { BOOKING_STATUS_LABELS } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import { BookingStatusBadge } from '@belle-heure/ui';
import type { ReactElement } from 'react';
import type { ListShape } from '../list/list-shape';
import { ListView } from '../list/list-view';
import { dayOf } from '../list/paris-time';
import { AppointmentDetail } from './appointment-detail';
import { startOf } from './appointment-time';

const APPOINTMENTS: ListShape<'GET /api/booking/admin/appointments'> = {
  route: 'GET /api/booking/admin/appointments',
  exportAs: 'rendez-vous',
  noun: ['rendez-vous', 'rendez-vous'],
  emptyTitle: 'Aucun rendez-vous trouvé',
  defaultSort: 'createdAt',
  columns: [
    { heading: 'Client', cell: ({ clientName }) => clientName },
    { heading: 'Service', cell: ({ services }) => services.join(', ') },
    { heading: 'Établissement', cell: ({ provider }) => provider.name },
    { heading: 'Date', sort: 'startsAt', cell: startOf },
    { heading: 'Réservé le', sort: 'createdAt', cell: ({ createdAt }) => dayOf(createdAt) },
    { heading: 'Montant', numeric: true, cell: ({ totalCents }) => formatEuros(totalCents) },
    { heading: 'Statut', cell: ({ status }) => <BookingStatusBadge status={status} /> },
  ],
  filters: [
    { name: 'status', label: 'Statut', options: BOOKING_STATUS_LABELS },
    { name: 'from', label: 'Du' },
    { name: 'to', label: 'Au' },
  ],
  Detail: AppointmentDetail,
};

export default function AppointmentsPanel(): ReactElement {
  return <ListView list={APPOINTMENTS} />;
}
