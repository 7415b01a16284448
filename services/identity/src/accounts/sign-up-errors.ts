import { ApiError } from '@belle-heure/service-kit';

function refusal(code: string, field: string, message: string, extensions?: object): ApiError {
  return new ApiError(422, code, message, { errors: { [field]: [message] }, ...extensions });
}

export function emailTaken(): ApiError {
  return refusal(
    'user_already_exists',
    'email',
    'Cette adresse email est déjà utilisée. Veuillez en choisir une autre.',
  );
}

export function usernameTaken(suggestedUsername: string | undefined): ApiError {
  return refusal(
    'username_taken',
    'username',
    "Ce nom d'utilisateur est déjà pris. Veuillez en choisir un autre.",
    { suggestedUsername },
  );
}

export function usernameUnavailable(): ApiError {
  return refusal(
    'username_unavailable',
    'username',
    "Impossible de générer un nom d'utilisateur unique. Veuillez en choisir un autre.",
  );
}

export function notAClient(role: 'professional' | 'admin'): ApiError {
  return role === 'admin'
    ? new ApiError(409, 'is_admin', 'Un compte administrateur ne peut pas avoir d’établissement.')
    : new ApiError(409, 'already_professional', 'Ce compte a déjà un espace professionnel.');
}
