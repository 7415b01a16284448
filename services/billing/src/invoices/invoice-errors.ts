import { INVOICE_SPACE_MEGABYTES } from '@belle-heure/contracts';
import { ApiError, violatedConstraint } from '@belle-heure/service-kit';

function fieldError(status: number, code: string, field: string, message: string): ApiError {
  return new ApiError(status, code, message, { errors: { [field]: [message] } });
}

export function invoiceNotFound(): ApiError {
  return new ApiError(404, 'invoice_not_found', 'Cette facture n’existe pas.');
}

export function bookingNotFound(): ApiError {
  return fieldError(404, 'booking_not_found', 'bookingId', 'Ce rendez-vous n’existe pas.');
}

export function unreadableInvoice(): ApiError {
  const message = 'Ce fichier est illisible. Choisissez un PDF, ou une image JPEG ou PNG.';
  return fieldError(422, 'unreadable_invoice', 'file', message);
}

export function spaceFull(): ApiError {
  const message = `Vos factures ne peuvent pas dépasser ${INVOICE_SPACE_MEGABYTES}\u00a0Mo en tout. Téléchargez puis supprimez les plus anciennes.`;
  return new ApiError(409, 'invoice_space_full', message);
}

export function refuseTakenNumber(error: unknown): never {
  if (violatedConstraint(error) !== 'invoice_number_idx') throw error;
  const message = 'Une de vos factures porte déjà ce numéro.';
  throw fieldError(409, 'invoice_number_taken', 'number', message);
}
