import type { DepositPayment, EventData, ReceivedDeposit } from '@belle-heure/contracts';
import type { RefundNews } from './deposit-rules';
import type { StoredDeposit } from './deposit.entity';

export function toDepositPayment(deposit: StoredDeposit): DepositPayment {
  const { amountCents, establishment, title, timeZone, status, refund, refundedCents } = deposit;
  const startsAt = deposit.startsAt.toISOString();
  return { amountCents, establishment, title, startsAt, timeZone, status, refund, refundedCents };
}

export function toReceivedDeposit(deposit: StoredDeposit): ReceivedDeposit {
  return { ...toDepositPayment(deposit), bookingId: deposit.id };
}

export function toDepositEvent(
  deposit: StoredDeposit,
  news: RefundNews,
): EventData<'billing.deposit.changed'> {
  const { id, version, providerId, accountId, status, outcome } = deposit;
  const late = status === 'paid' && outcome === 'void';
  return {
    id,
    version,
    state: { ...toDepositPayment(deposit), providerId, accountId, late, news },
  };
}
