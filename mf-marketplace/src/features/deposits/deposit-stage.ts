import type { ClientBooking, DepositPayment } from '@belle-heure/contracts';

export type Stage = 'checking' | 'awaited' | 'confirming' | 'paid' | 'unpaid' | 'too-late';

export const STAGE_TITLES: Record<Stage, string> = {
  checking: 'Vérification du paiement',
  awaited: 'Il reste à payer les arrhes',
  confirming: 'Paiement reçu',
  paid: 'Vos arrhes sont payées',
  unpaid: 'Réservation abandonnée',
  'too-late': 'Votre paiement est arrivé trop tard',
};

/** `payment` is undefined until billing answers, and `returned` is what the address says. */
export function stageOf(
  { deposit, depositVoucher }: ClientBooking,
  payment: DepositPayment | null | undefined,
  returned: string | null,
): Stage {
  const paid = payment?.status === 'paid' || Boolean(deposit?.refund);
  if (deposit?.outcome === 'void') {
    if (paid) return 'too-late';
    return payment === undefined || payment?.status === 'open' ? 'checking' : 'unpaid';
  }
  if (deposit?.outcome !== 'awaited') return 'paid';
  if (paid) return 'confirming';
  const unsure = returned === 'cancelled' || (returned === 'success' && payment === undefined);
  return unsure || payment?.status === 'abandoned' || !depositVoucher ? 'checking' : 'awaited';
}
