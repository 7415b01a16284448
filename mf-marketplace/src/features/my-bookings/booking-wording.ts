import type { ClientBooking } from '@belle-heure/contracts';
import { formatDateTime, plural } from '@belle-heure/locale';
import { explainUnpaid } from '../deposits/deposit-wording';

export function titleOf({ lines }: ClientBooking): string {
  return lines.map(({ title }) => title).join(' + ');
}

const HOUR_MS = 3_600_000;
const CALL = 'Un empêchement\u00a0? Prévenez l’établissement par téléphone.';

function explainPolicy(booking: ClientBooking): string {
  const { changeCutoffHours: hours, canCancel, canMove, deposit, startsAt, timeZone } = booking;
  if (deposit?.outcome === 'held' && canCancel && (!canMove || hours === null)) {
    return 'Vous pouvez annuler ce rendez-vous en ligne. Pour le déplacer, appelez l’établissement.';
  }
  if (hours === null) return CALL;
  if (!canCancel) {
    const limit = hours === 0 ? 'à l’heure du' : `${plural(hours, 'heure')} avant le`;
    return `Les changements en ligne ferment ${limit} rendez-vous. ${CALL}`;
  }
  const deadline = new Date(Date.parse(startsAt) - hours * HOUR_MS).toISOString();
  const changes = deposit?.outcome === 'held' ? 'le déplacer' : 'le déplacer ou l’annuler';
  return `Vous pouvez ${changes} en ligne jusqu’au ${formatDateTime(deadline, timeZone)}.`;
}

/** What the badge alone does not say. */
export function explainStatus(booking: ClientBooking, upcoming: boolean): string | undefined {
  const { status, cancelledBy, expiresAt, timeZone } = booking;
  if (booking.provider.closed) return 'Cet établissement n’est plus sur Belle Heure.';
  const unpaid = explainUnpaid(booking);
  if (unpaid) return unpaid;
  if (status === 'pending' && expiresAt) {
    return `Votre créneau est retenu. L’établissement a jusqu’au ${formatDateTime(expiresAt, timeZone)} pour confirmer.`;
  }
  if (status === 'confirmed' && upcoming) return explainPolicy(booking);
  if (status !== 'cancelled' || !cancelledBy) return undefined;
  return {
    client: 'Vous avez annulé ce rendez-vous.',
    professional: 'L’établissement a annulé ce rendez-vous.',
    system: 'Cette demande a expiré\u00a0: l’établissement n’a pas répondu à temps.',
  }[cancelledBy];
}
