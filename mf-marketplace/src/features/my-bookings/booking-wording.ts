import type { ClientBooking } from '@belle-heure/contracts';
import { formatDateTime } from '@belle-heure/locale';

export function titleOf({ lines }: ClientBooking): string {
  return lines.map(({ title }) => title).join(' + ');
}

/** What the badge alone does not say. */
export function explainStatus(
  { status, cancelledBy, expiresAt, timeZone, canCancel }: ClientBooking,
  upcoming: boolean,
): string | undefined {
  if (status === 'pending' && expiresAt) {
    return `Votre créneau est retenu. L’établissement a jusqu’au ${formatDateTime(expiresAt, timeZone)} pour confirmer.`;
  }
  if (status === 'confirmed' && upcoming && !canCancel)
    return 'Un empêchement\u00a0? Prévenez l’établissement par téléphone.';
  if (status !== 'cancelled' || !cancelledBy) return undefined;
  return {
    client: 'Vous avez annulé ce rendez-vous.',
    professional: 'L’établissement a annulé ce rendez-vous.',
    system: 'Cette demande a expiré\u00a0: l’établissement n’a pas répondu à temps.',
  }[cancelledBy];
}
