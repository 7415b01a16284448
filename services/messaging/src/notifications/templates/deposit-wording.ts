import { describeBalance, describeDepositTerms } from '@belle-heure/contracts';
import { formatEuros } from '@belle-heure/locale';
import type { Booking } from './booking-details';

export function depositFact({ deposit, totalCents }: Booking): string | null {
  if (!deposit || deposit.outcome === 'awaited' || deposit.outcome === 'void') return null;
  const fate = {
    held: `versés\u00a0; ${describeBalance(totalCents, deposit)}`,
    deducted: 'déduits du prix',
    kept: 'conservés par l’établissement',
    returned: 'rendus',
  }[deposit.outcome];
  return `${formatEuros(deposit.amountCents)} ${fate}`;
}

/** For the client: the terms while the visit is to come, then what became of the money. */
export function depositParagraphs(
  { deposit, timeZone, status }: Booking,
  at: Date | string,
): string[] {
  if (!deposit) return [];
  const { outcome, reason } = deposit;
  const amount = formatEuros(deposit.amountCents);
  if (outcome === 'held') return describeDepositTerms(deposit, timeZone, at);
  if (reason === 'cancelled_late') {
    return [
      `Le délai de remboursement était passé\u00a0: vos arrhes de ${amount} restent à l’établissement.`,
    ];
  }
  if (outcome !== 'returned') return [];
  const owed = reason === 'salon_cancelled' && status === 'cancelled';
  return [
    `Vos arrhes de ${amount} vous sont remboursées, sur la carte qui les a payées.`,
    ...(owed
      ? [
          `L’annulation venant de l’établissement, il vous doit ${amount} de plus, qu’il vous règle directement (article L. 214-1 du Code de la consommation).`,
        ]
      : []),
  ];
}
