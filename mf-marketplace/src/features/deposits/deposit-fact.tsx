import { describeDeposit, type ClientBooking } from '@belle-heure/contracts';
import { Fact } from '@belle-heure/ui';
import { ShieldCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { explainDeposit } from './deposit-wording';

export function DepositFact({ booking }: { booking: ClientBooking }): ReactElement | null {
  const standing = booking.deposit && describeDeposit(booking.deposit, booking.totalCents);
  if (!standing) return null;
  return (
    <Fact icon={ShieldCheck}>
      {standing}. {explainDeposit(booking)}
    </Fact>
  );
}
