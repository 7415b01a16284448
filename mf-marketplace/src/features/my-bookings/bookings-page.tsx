import { useApi, usePageMeta } from '@belle-heure/remote-kit';
import {
  ButtonLink,
  Container,
  EmptyState,
  ErrorState,
  Loading,
  PageHeader,
  Pagination,
  Skeleton,
  TabLinks,
} from '@belle-heure/ui';
import { CalendarDays } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { VerificationNotice } from '../auth/verification-notice';
import { pageIn } from '../client-space/addresses';
import { BookingReview } from '../reviews/booking-review';
import { useOwnReviews } from '../reviews/own-reviews';
import { MyRequests } from '../waiting-list/my-requests';
import { accessByAccount } from './booking-access';
import { BookingCard } from './booking-card';
import styles from './bookings-page.module.css';
import { ChangeDialog, type Change } from './change-dialog';
import { useBookings, type Period } from './queries';

const PERIODS: Record<Period, { label: string; empty: string }> = {
  upcoming: { label: 'À venir', empty: 'Vos prochains rendez-vous apparaîtront ici.' },
  past: {
    label: 'Passées et annulées',
    empty: 'Vos rendez-vous passés ou annulés apparaîtront ici.',
  },
};

function addressOf(period: Period, page = 1): string {
  const query = new URLSearchParams({
    ...(period === 'past' && { period }),
    ...(page > 1 && { page: String(page) }),
  }).toString();
  return query === '' ? '/bookings' : `/bookings?${query}`;
}

export default function BookingsPage(): ReactElement {
  usePageMeta({ title: 'Mes Réservations', noIndex: true });
  const [query] = useSearchParams();
  const period = query.get('period') === 'past' ? 'past' : 'upcoming';
  const page = pageIn(query);
  const tabs = (['upcoming', 'past'] as const).map((tab) => ({
    to: addressOf(tab),
    label: PERIODS[tab].label,
    current: tab === period,
  }));
  return (
    <Container width="medium" className={styles.page}>
      <PageHeader title="Mes Réservations" />
      <TabLinks label="Période" tabs={tabs} />
      {period === 'upcoming' && page === 1 && <MyRequests className={styles.waiting} />}
      <BookingList period={period} page={page} />
      <VerificationNotice />
    </Container>
  );
}

function BookingList({ period, page }: { period: Period; page: number }): ReactElement {
  const { data, isError, refetch } = useBookings(period, page);
  const api = useApi();
  const [change, setChange] = useState<Change>();
  const completed = data?.items.filter(({ status }) => status === 'completed') ?? [];
  const reviews = useOwnReviews(completed.map(({ id }) => id));

  if (!data && isError)
    return (
      <ErrorState title="Impossible de charger vos réservations" onRetry={() => void refetch()} />
    );
  if (!data)
    return (
      <Loading className={styles.list}>
        <Skeleton className={styles.skeleton} />
        <Skeleton className={styles.skeleton} />
      </Loading>
    );

  const { items, ...paging } = data;
  if (items.length === 0 && page > 1) return <Navigate to={addressOf(period)} replace />;
  return (
    <>
      {items.length === 0 ? (
        <EmptyState
          icon={CalendarDays}
          title="Aucune réservation"
          action={<ButtonLink to="/services">Trouver un service</ButtonLink>}
        >
          {PERIODS[period].empty}
        </EmptyState>
      ) : (
        <ul aria-label="Réservations" className={styles.list}>
          {items.map((booking) => (
            <BookingCard
              key={booking.id}
              booking={booking}
              upcoming={period === 'upcoming'}
              onChange={setChange}
              review={
                reviews.data &&
                completed.includes(booking) && (
                  <BookingReview
                    booking={booking}
                    review={reviews.data.items.find(({ bookingId }) => bookingId === booking.id)}
                  />
                )
              }
            />
          ))}
        </ul>
      )}
      {!reviews.data && reviews.isError && (
        <ErrorState title="Impossible de charger vos avis" onRetry={() => void reviews.refetch()} />
      )}
      <Pagination {...paging} hrefFor={(number) => addressOf(period, number)} />
      {change && (
        <ChangeDialog
          {...change}
          access={accessByAccount(api, change.booking.id)}
          onClose={() => setChange(undefined)}
        />
      )}
    </>
  );
}
