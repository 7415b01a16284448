import { ApiError, isOutage } from '@belle-heure/remote-kit';

/** A refusal says why; for anything else, trying again is all there is to do. */
export function sendFailure(error: unknown): string {
  if (!(error instanceof ApiError) || isOutage(error))
    return "Erreur lors de l'envoi du message. Veuillez réessayer.";
  return error.fieldErrors.content?.[0] ?? error.message;
}
