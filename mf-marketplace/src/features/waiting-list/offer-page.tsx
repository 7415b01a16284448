import { depositReturnPath, manageBookingPath, type Offer } from '@belle-heure/contracts';
import { usePageMeta } from '@belle-heure/remote-kit';
import { ButtonLink, Container, ErrorState, Loading, PageHeader, Skeleton } from '@belle-heure/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate } from 'react-router-dom';
import { DeadLink, isDeadLink } from '../mail-links/dead-link';
import { LinkPage } from '../mail-links/link-page';
import { ClosedOffer } from './closed-offer';
import { OfferCard } from './offer-card';
import { useOffer } from './queries';
import styles from './waiting-list.module.css';

const TITLE = 'Un créneau s’est libéré';

export default function OfferPage(): ReactElement {
  // Signing in from this page comes back without the token. The account lists its offers.
  return (
    <LinkPage title={TITLE}>
      {(token) => (token === '' ? <Navigate to="/bookings" replace /> : <Opened token={token} />)}
    </LinkPage>
  );
}

function Opened({ token }: { token: string }): ReactElement {
  const query = useOffer(token);
  const { data: offer, error } = query;
  if (isDeadLink(error)) {
    return (
      <DeadLink
        error={error}
        advice="Vos demandes en cours restent dans votre compte."
        action={<ButtonLink to="/bookings">Voir mes réservations</ButtonLink>}
      />
    );
  }
  if (offer?.unpaidBookingId)
    return <Navigate to={depositReturnPath(offer.unpaidBookingId)} replace />;
  if (offer?.bookingToken) return <Navigate to={manageBookingPath(offer.bookingToken)} replace />;
  if (offer && offer.state !== 'open') return <ClosedOffer offer={offer} />;
  return <OpenOffer token={token} query={query} />;
}

function OpenOffer({
  token,
  query,
}: {
  token: string;
  query: UseQueryResult<Offer>;
}): ReactElement {
  usePageMeta({ title: TITLE, noIndex: true });
  const { data: offer, dataUpdatedAt, isError, refetch } = query;
  return (
    <Container width="narrow" className={styles.page}>
      <PageHeader title={TITLE} description="Vous l’attendiez&nbsp;: il est gardé pour vous." />
      {offer && <OfferCard token={token} offer={offer} readAt={dataUpdatedAt} />}
      {!offer && isError && (
        <ErrorState title="Impossible de charger ce créneau" onRetry={() => void refetch()} />
      )}
      {!offer && !isError && (
        <Loading>
          <Skeleton className={styles.skeleton} />
        </Loading>
      )}
    </Container>
  );
}
