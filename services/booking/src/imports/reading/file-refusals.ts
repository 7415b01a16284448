import { ApiError } from '@belle-heure/service-kit';

export const SAVE_AGAIN =
  'Ouvrez-le dans votre tableur, puis enregistrez-le au format Excel (.xlsx) ou CSV.';

export function emptyFile(): ApiError {
  return new ApiError(422, 'empty_file', 'Ce fichier est vide. Refaites l’export, puis réessayez.');
}

export function unsupportedFile(message: string): ApiError {
  return new ApiError(422, 'unsupported_file', message);
}

export function unreadableFile(message = `Ce fichier est abîmé. ${SAVE_AGAIN}`): ApiError {
  return new ApiError(422, 'unreadable_file', message);
}

export function fileTooLarge(
  cause: string,
  remedy = 'Répartissez ses lignes entre plusieurs fichiers.',
): ApiError {
  return new ApiError(422, 'file_too_large', `${cause} ${remedy}`);
}

export function sheetNotFound(): ApiError {
  return new ApiError(422, 'sheet_not_found', 'Ce classeur n’a pas de feuille de ce nom.');
}
