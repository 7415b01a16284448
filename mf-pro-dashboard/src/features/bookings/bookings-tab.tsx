import { BOOKING_STATUS_LABELS, BOOKING_STATUSES } from '@belle-heure/contracts';
import { plural } from '@belle-heure/locale';
import { EmptyState, SearchField, SelectField } from '@belle-heure/ui';
import { CalendarDays } from 'lucide-react';
import type { ReactElement } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { PagedList } from '../dashboard/paged-list';
import { pageIn, tabAddress } from '../dashboard/tab-address';
import { TabHeader } from '../dashboard/tab-header';
import { BookingRow } from './booking-row';
import styles from './bookings-tab.module.css';
import { useProBookings } from './queries';

const PERIODS = ['upcoming', 'past'] as const;

export function BookingsTab(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const filters = {
    q: params.get('q')?.slice(0, 100) || undefined,
    period: PERIODS.find((period) => period === params.get('period')),
    status: BOOKING_STATUSES.find((status) => status === params.get('status')),
  };
  const bookings = useProBookings({ ...filters, page: pageIn(params) });
  const { total, now = '' } = bookings.data ?? {};
  // Without a period, the list is not in the order of the appointments' dates.
  const order = !filters.period && total !== 1 ? ', les dernières reçues d’abord' : '';
  const filter = (name: keyof typeof filters, value: string): void =>
    void navigate(tabAddress('bookings', { ...filters, [name]: value }), {
      // Back leaves a search in one step, however many letters it took.
      replace: name === 'q' && filters.q !== undefined,
    });

  return (
    <section>
      <TabHeader
        title="Réservations"
        count={total ? plural(total, 'réservation') + order : undefined}
      />
      <div role="search" aria-label="Réservations" className={styles.filters}>
        <SearchField
          placeholder="Nom, téléphone ou prestation"
          searched={filters.q ?? ''}
          onSearch={(q) => filter('q', q)}
          className={styles.search}
        />
        <SelectField
          label="Période"
          value={filters.period ?? ''}
          onChange={({ target }) => filter('period', target.value)}
        >
          <option value="">Toutes</option>
          <option value="upcoming">À venir</option>
          <option value="past">Historique</option>
        </SelectField>
        <SelectField
          label="Filtrer par statut"
          value={filters.status ?? ''}
          onChange={({ target }) => filter('status', target.value)}
        >
          <option value="">Tous</option>
          {BOOKING_STATUSES.map((status) => (
            <option key={status} value={status}>
              {BOOKING_STATUS_LABELS[status]}
            </option>
          ))}
        </SelectField>
      </div>
      <PagedList
        label="Réservations"
        query={bookings}
        hrefFor={(page) => tabAddress('bookings', { ...filters, page })}
        errorTitle="Vos réservations n’ont pas pu être chargées"
        empty={
          <EmptyState icon={CalendarDays} title="Aucune réservation" headingLevel={3}>
            {Object.values(filters).some(Boolean)
              ? 'Aucune ne correspond à cette recherche.'
              : 'Les demandes de vos clients apparaîtront ici.'}
          </EmptyState>
        }
      >
        {(booking) => <BookingRow key={booking.id} booking={booking} now={now} />}
      </PagedList>
    </section>
  );
}
