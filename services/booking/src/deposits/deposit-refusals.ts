import type { DepositTerms } from '@belle-heure/contracts';
import { ApiError } from '@belle-heure/service-kit';

export function depositChanged(terms: DepositTerms | null): ApiError {
  const message = 'Les conditions d’arrhes ont changé. Relisez-les, puis confirmez à nouveau.';
  return new ApiError(409, 'deposit_changed', message, { terms });
}

export function depositUnpaid(): ApiError {
  return new ApiError(
    409,
    'deposit_unpaid',
    'Les arrhes de cette réservation ne sont pas réglées.',
  );
}

export function depositBeforeVisit(): ApiError {
  const message =
    'Des arrhes ont été versées\u00a0: attendez le début du rendez-vous pour le marquer terminé ou absent.';
  return new ApiError(409, 'deposit_before_visit', message);
}

export function depositMovedToPast(): ApiError {
  const message =
    'Des arrhes ont été versées\u00a0: ce rendez-vous ne peut pas être déplacé dans le passé. Choisissez un horaire à venir.';
  return new ApiError(409, 'deposit_moved_to_past', message);
}

export function tooManyUnpaidDeposits(): ApiError {
  const message =
    'Plusieurs de vos réservations dans cet établissement sont restées sans arrhes. ' +
    'Réglez celles qui sont en attente, ou contactez-le.';
  return new ApiError(422, 'too_many_unpaid_deposits', message);
}

export function refundDeadlinePassed(): ApiError {
  const message =
    'Le délai de remboursement des arrhes vient de passer. Votre rendez-vous n’est pas annulé.';
  return new ApiError(409, 'refund_deadline_passed', message);
}
