import type { ClientBooking } from '@belle-heure/contracts';
import { useApi, usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, ErrorState, Loading, PageHeader, Skeleton } from '@belle-heure/ui';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { accessByLink } from '../my-bookings/booking-access';
import { BookingCard } from '../my-bookings/booking-card';
import styles from '../my-bookings/bookings-page.module.css';
import { ChangeDialog, type Change } from '../my-bookings/change-dialog';
import { BOOKINGS_KEY } from '../my-bookings/queries';
import { DeadLink, isDeadLink } from './dead-link';
import { LinkPage } from './link-page';

const TITLE = 'Votre rendez-vous';

export default function LinkedBookingPage(): ReactElement {
  // Signing in from this page comes back without the token, which no query may carry.
  return (
    <LinkPage title={TITLE}>
      {(token) => (token === '' ? <Navigate to="/bookings" replace /> : <Opened token={token} />)}
    </LinkPage>
  );
}

function Opened({ token }: { token: string }): ReactElement {
  const api = useApi();
  const query = useQuery({
    queryKey: [BOOKINGS_KEY, token],
    queryFn: ({ signal }) =>
      api('GET /api/booking/linked-booking', { headers: { 'x-booking-token': token }, signal }),
    staleTime: 0,
  });
  if (!isDeadLink(query.error)) return <LinkedBooking token={token} query={query} />;
  return (
    <DeadLink
      error={query.error}
      advice="Tous vos rendez-vous restent dans votre compte."
      action={<ButtonLink to="/bookings">Voir mes réservations</ButtonLink>}
    />
  );
}

interface LinkedBookingProps {
  token: string;
  query: UseQueryResult<ClientBooking>;
}

function LinkedBooking({ token, query }: LinkedBookingProps): ReactElement {
  usePageMeta({ title: TITLE, noIndex: true });
  const api = useApi();
  const [change, setChange] = useState<Change>();
  const { data: booking, dataUpdatedAt, isError, refetch } = query;
  return (
    <Container width="medium" className={styles.page}>
      <PageHeader
        title={TITLE}
        description="Ce lien vous est personnel&nbsp;: il ouvre ce rendez-vous sans mot de passe."
      />
      {booking && (
        <ul aria-label="Réservations" className={styles.list}>
          <BookingCard
            booking={booking}
            upcoming={isUpcoming(booking, dataUpdatedAt)}
            onChange={setChange}
          />
        </ul>
      )}
      {!booking && isError && (
        <ErrorState title="Impossible de charger ce rendez-vous" onRetry={() => void refetch()} />
      )}
      {!booking && !isError && (
        <Loading className={styles.list}>
          <Skeleton className={styles.skeleton} />
        </Loading>
      )}
      {change && (
        <ChangeDialog
          {...change}
          access={accessByLink(api, token)}
          onClose={() => setChange(undefined)}
        />
      )}
    </Container>
  );
}

function isUpcoming({ status, endsAt }: ClientBooking, now: number): boolean {
  return (status === 'pending' || status === 'confirmed') && Date.parse(endsAt) > now;
}
