import { describeDeposit, type ClientBooking } from '@belle-heure/contracts';
import { formatDateTime, formatEuros } from '@belle-heure/locale';
import { ApiError, NotFoundPage, usePageMeta } from '@belle-heure/remote-kit';
import {
  Alert,
  ButtonLink,
  Card,
  Container,
  ErrorState,
  Loading,
  PageHeader,
  Skeleton,
} from '@belle-heure/ui';
import type { ReactElement, ReactNode } from 'react';
import { Navigate, useParams, useSearchParams } from 'react-router-dom';
import { BookAgainLink } from '../my-bookings/book-again-link';
import { explainStatus, titleOf } from '../my-bookings/booking-wording';
import { AwaitedDeposit } from './awaited-deposit';
import styles from './deposit-page.module.css';
import { STAGE_TITLES, stageOf, type Stage } from './deposit-stage';
import { useDepositReturn } from './use-deposit-return';

function Outcome({ booking, stage }: { booking: ClientBooking; stage: Stage }): ReactNode {
  const { deposit, depositVoucher: voucher, status } = booking;
  if (!deposit) return <Navigate to="/bookings" replace />;
  if (stage === 'awaited' && voucher) return <AwaitedDeposit {...{ booking, deposit, voucher }} />;
  if (stage === 'paid') {
    return (
      <>
        <Alert tone={status === 'cancelled' ? 'info' : 'success'}>
          {status === 'confirmed'
            ? 'Votre rendez-vous est confirmé.'
            : explainStatus(booking, true)}{' '}
          {describeDeposit(deposit, booking.totalCents)}.
        </Alert>
        <div className={styles.actions}>
          <ButtonLink to="/bookings">Voir mes réservations</ButtonLink>
        </div>
      </>
    );
  }
  if (stage === 'unpaid' || stage === 'too-late') {
    return (
      <>
        <Alert tone={stage === 'unpaid' ? 'info' : 'warning'}>
          {stage === 'unpaid'
            ? 'Les arrhes n’ont pas été payées\u00a0: rien n’est débité, et le créneau est libéré.'
            : `Le créneau n’était plus retenu\u00a0: ce rendez-vous n’aura pas lieu. Vos arrhes de ${formatEuros(deposit.amountCents)} vous sont remboursées sur votre carte, sous 5 à 10 jours ouvrés.`}
        </Alert>
        <div className={styles.actions}>
          <BookAgainLink booking={booking} />
        </div>
      </>
    );
  }
  return (
    <Alert>
      {stage === 'confirming'
        ? 'Nous enregistrons votre rendez-vous. Vous recevrez un email dans un instant.'
        : 'Un instant, nous interrogeons notre prestataire de paiement.'}
    </Alert>
  );
}

/** Leads to Stripe's page, and says what came of it. */
export default function DepositPage(): ReactElement {
  const { id = '' } = useParams();
  const returned = useSearchParams()[0].get('payment');
  const { booking: query, payment } = useDepositReturn(id, returned === 'cancelled');
  const { data: booking, error } = query;
  const stage = booking ? stageOf(booking, payment.data, returned) : 'checking';
  const title = booking ? STAGE_TITLES[stage] : 'Arrhes';
  usePageMeta({ title, noIndex: true });
  if (error instanceof ApiError && [400, 404].includes(error.status)) return <NotFoundPage />;

  const failure = (booking ? null : error) ?? (stage === 'checking' ? payment.error : null);
  return (
    <Container width="medium" className={styles.page}>
      <PageHeader title={title} />
      {failure ? (
        <ErrorState
          title="Impossible de vérifier ce paiement"
          onRetry={() => void Promise.all([query.refetch(), payment.refetch()])}
        >
          Si vous avez payé, ne recommencez pas&nbsp;: nous vous écrirons par email.
        </ErrorState>
      ) : booking ? (
        <Card className={styles.card}>
          <div>
            <h2>{titleOf(booking)}</h2>
            <p className={styles.visit}>
              {booking.provider.name}, le{' '}
              {formatDateTime(booking.startsAt, booking.timeZone, 'long')}
            </p>
          </div>
          <Outcome booking={booking} stage={stage} />
        </Card>
      ) : (
        <Loading>
          <Skeleton className={styles.skeleton} />
        </Loading>
      )}
    </Container>
  );
}
