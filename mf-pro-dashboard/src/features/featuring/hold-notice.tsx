import type { PlacementOffer } from '@belle-heure/contracts';
import { formatTime } from '@belle-heure/locale';
import { Alert, Button } from '@belle-heure/ui';
import { useEffect, type ReactNode } from 'react';
import payments from '../payments/payments.module.css';
import type { PaymentReturn } from '../payments/use-payment-return';
import { useRelease } from './queries';

interface HoldNoticeProps {
  payment: PaymentReturn;
  offers: PlacementOffer[];
  timeZone: string;
}

/** A payment page that was left open still holds its place. One that was cancelled gives it back. */
export function HoldNotice({ payment, offers, timeZone }: HoldNoticeProps): ReactNode {
  const { mutate: release, isPending, isError } = useRelease();
  const cancelled = payment.status === 'cancelled';
  useEffect(() => {
    if (cancelled) release();
  }, [cancelled, release]);

  const [until] = offers.flatMap(({ heldUntil }) => heldUntil ?? []).sort();
  if (!until || payment.status === 'checking' || (cancelled && !isError)) return null;
  return (
    <Alert tone={isError ? 'error' : 'info'}>
      <div className={payments.withAction}>
        <p>
          {isError && 'Le paiement n’a pas pu être abandonné. '}
          Votre place est réservée jusqu’à {formatTime(until, timeZone)}, le temps de payer.
        </p>
        <Button variant="secondary" size="sm" loading={isPending} onClick={() => release()}>
          Libérer la place
        </Button>
      </div>
    </Alert>
  );
}
