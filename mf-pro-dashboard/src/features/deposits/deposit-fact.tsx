import { describeDeposit, type ProBooking } from '@belle-heure/contracts';
import { formatEuros, formatTime } from '@belle-heure/locale';
import { Fact } from '@belle-heure/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';

/** The client has not paid: there is nothing for the establishment to answer or to change. */
export function isUnpaid({ deposit }: ProBooking): boolean {
  return deposit?.outcome === 'awaited' || deposit?.outcome === 'void';
}

export function DepositFact({ booking }: { booking: ProBooking }): ReactElement | null {
  const { deposit, totalCents, timeZone, status } = booking;
  if (!deposit) return null;
  const unpaid =
    deposit.outcome === 'awaited'
      ? `Le client paie ses arrhes\u00a0: ce créneau lui est retenu jusqu’à ${formatTime(deposit.payBy, timeZone)}`
      : 'Les arrhes n’ont pas été payées';
  return (
    <Fact icon={ShieldCheck}>
      {describeDeposit(deposit, totalCents) ?? unpaid}.{' '}
      {deposit.reason === 'salon_cancelled' && status === 'cancelled' && (
        <strong>Vous devez {formatEuros(deposit.amountCents)} de plus à ce client.</strong>
      )}
    </Fact>
  );
}
