import { refundDeadline, type ClientBooking } from '@belle-heure/contracts';
import { formatDateTime, formatEuros, formatTime } from '@belle-heure/locale';

const LOST = 'les arrhes restent à l’établissement';

/** In place of the usual explanation of a status, which would be wrong. */
export function explainUnpaid({ deposit, timeZone }: ClientBooking): string | undefined {
  if (deposit?.outcome === 'awaited') {
    return `Votre créneau est retenu jusqu’à ${formatTime(deposit.payBy, timeZone)}, le temps de payer ${formatEuros(deposit.amountCents)} d’arrhes.`;
  }
  if (deposit?.outcome !== 'void') return undefined;
  return 'Les arrhes n’ont pas été reçues à temps\u00a0: le créneau a été libéré.';
}

/** What the client can still expect of a paid deposit. */
export function explainDeposit(booking: ClientBooking): string | undefined {
  const { deposit, status, canCancel, timeZone } = booking;
  if (deposit?.reason === 'salon_cancelled' && status === 'cancelled') {
    return `L’établissement vous doit aussi ${formatEuros(deposit.amountCents)}, qu’il vous règle directement.`;
  }
  if (deposit?.outcome !== 'held' || deposit.refund || !canCancel) return undefined;
  if (status === 'pending')
    return 'Elles vous sont remboursées si votre demande n’est pas confirmée.';
  return booking.cancelLosesDeposit
    ? `Le délai de remboursement est passé\u00a0: si vous annulez, ${LOST}.`
    : `Elles vous sont remboursées si vous annulez d’ici le ${formatDateTime(deposit.refundUntil, timeZone)}.`;
}

export function cancellationEffect({
  deposit,
  cancelLosesDeposit,
}: ClientBooking): string | undefined {
  if (deposit?.outcome !== 'held' || deposit.refund) return undefined;
  const arrhes = `arrhes de ${formatEuros(deposit.amountCents)}`;
  return cancelLosesDeposit
    ? `Le délai de remboursement est passé\u00a0: vos ${arrhes} resteront à l’établissement.`
    : `Vos ${arrhes} vous seront remboursées.`;
}

export function moveEffect(booking: ClientBooking, startsAt: string): string | undefined {
  const { deposit, status, timeZone } = booking;
  if (deposit?.outcome !== 'held' || deposit.refund) return undefined;
  const deadline = refundDeadline(deposit, startsAt);
  if (!booking.cancelLosesDeposit && Date.parse(deadline) >= Date.now()) {
    return `Vos arrhes suivent le rendez-vous, et sont remboursables jusqu’au ${formatDateTime(deadline, timeZone)}.`;
  }
  const once = status === 'pending' ? ' une fois qu’il est confirmé' : '';
  return `Vos arrhes suivent le rendez-vous, mais ne seront pas remboursées si vous l’annulez${once}.`;
}
