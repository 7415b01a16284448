import type { BookingDeposit, ClientBooking } from '@belle-heure/contracts';
import { formatEuros, formatTime } from '@belle-heure/locale';
import { useApi } from '@belle-heure/remote-kit';
import { Alert, Button } from '@belle-heure/ui';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { DepositNotice } from './deposit-notice';
import styles from './deposit-page.module.css';

interface AwaitedDepositProps {
  booking: ClientBooking;
  deposit: BookingDeposit;
  voucher: string;
}

export function AwaitedDeposit({ booking, deposit, voucher }: AwaitedDepositProps): ReactElement {
  const api = useApi();
  const [query, setQuery] = useSearchParams();
  const { mutate, reset, error, isPending, isSuccess } = useMutation({
    mutationFn: () => api('POST /api/billing/deposits', { body: { voucher } }),
    onSuccess: ({ url }) => location.assign(url),
  });
  const starting = query.get('payment') === 'start';
  useEffect(() => {
    if (!starting) return;
    // Back from Stripe's page must not lead straight there again.
    setQuery({}, { replace: true });
    mutate();
  }, [starting, setQuery, mutate]);
  // Back may restore this page as it was left, with its button still busy.
  useEffect(() => {
    addEventListener('pageshow', reset);
    return () => removeEventListener('pageshow', reset);
  }, [reset]);

  const { totalCents, startsAt, timeZone, createdAt } = booking;
  return (
    <>
      <p>
        Votre créneau est retenu jusqu’à {formatTime(deposit.payBy, timeZone)}, le temps de payer.
      </p>
      <DepositNotice
        asked={{ terms: deposit, now: createdAt }}
        priceCents={totalCents}
        {...{ startsAt, timeZone }}
      />
      {error && <Alert tone="error">{error.message}</Alert>}
      <div className={styles.actions}>
        <Button loading={starting || isPending || isSuccess} onClick={() => mutate()}>
          Payer {formatEuros(deposit.amountCents)} d’arrhes
        </Button>
        <Button
          variant="secondary"
          onClick={() => setQuery({ payment: 'cancelled' }, { replace: true })}
        >
          Renoncer à ce créneau
        </Button>
      </div>
    </>
  );
}
