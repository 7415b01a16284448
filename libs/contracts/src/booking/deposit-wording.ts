import { formatDateTime, formatEuros } from '@belle-heure/locale';
import type { BookingDeposit, Deposit, DepositTerms } from './deposit';

const HOUR_MS = 3_600_000;

export function refundDeadline({ refundHours }: DepositTerms, startsAt: Date | string): string {
  return new Date(new Date(startsAt).getTime() - refundHours * HOUR_MS).toISOString();
}

/** The same words on the site, on Stripe's page and in the mails. */
export function describeDepositTerms(
  { amountCents, refundUntil }: Pick<Deposit, 'amountCents' | 'refundUntil'>,
  timeZone: string,
  now: Date | string,
): string[] {
  return [
    new Date(now) > new Date(refundUntil)
      ? 'Le rendez-vous est proche\u00a0: une fois qu’il est confirmé, les arrhes restent à l’établissement si vous annulez ou ne venez pas.'
      : `Les arrhes vous sont remboursées si vous annulez d’ici le ${formatDateTime(refundUntil, timeZone, 'long')}. Si vous annulez plus tard ou ne venez pas, elles restent à l’établissement.`,
    `S’il ne confirme pas votre demande, elles vous sont remboursées. S’il annule un rendez-vous confirmé, il vous en doit le double, soit ${formatEuros(2 * amountCents)}.`,
  ];
}

/** What a deposit in hand leaves to settle on the day. A price can have dropped below it. */
export function describeBalance(
  totalCents: number,
  deposit: Pick<BookingDeposit, 'amountCents'> & { refundedCents?: number },
): string {
  const cents = totalCents - deposit.amountCents + (deposit.refundedCents ?? 0);
  if (cents === 0) return 'rien à régler sur place';
  return cents > 0
    ? `${formatEuros(cents)} à régler sur place`
    : `${formatEuros(-cents)} de trop-perçu, que l’établissement rend sur place`;
}

const REFUND_WORDS = {
  due: 'en cours de remboursement',
  pending: 'en cours de remboursement',
  done: 'remboursées',
  failed: 'à rembourser\u00a0: la dernière tentative a échoué',
  by_hand: 'remboursées directement par l’établissement',
};

/** Where the money stands, for either side. Null while none has been paid. */
export function describeDeposit(deposit: BookingDeposit, totalCents: number): string | null {
  const { outcome, reason, refund, refundedCents } = deposit;
  const arrhes = `Arrhes de ${formatEuros(deposit.amountCents)}`;
  if (refund ?? outcome === 'returned') return `${arrhes} ${REFUND_WORDS[refund ?? 'due']}`;
  const part = refundedCents > 0 ? ` (dont ${formatEuros(refundedCents)} remboursés)` : '';
  if (outcome === 'held')
    return `${arrhes} versées${part}, ${describeBalance(totalCents, deposit)}`;
  if (outcome === 'deducted') return `${arrhes} déduites du prix${part}`;
  if (outcome !== 'kept') return null;
  return `${arrhes} conservées par l’établissement après ${reason === 'no_show' ? 'une absence' : 'une annulation tardive'}${part}`;
}
