import { ApiError } from '@belle-heure/service-kit';
import type { OidcProvider } from './oidc-settings';

export function providerDisabled(): ApiError {
  return new ApiError(400, 'provider_disabled', 'Ce mode de connexion n’est pas proposé.');
}

export function redirectNotAllowed(): ApiError {
  return new ApiError(400, 'redirect_not_allowed', 'Cette adresse de retour n’est pas autorisée.');
}

export function providerUnavailable({ name }: OidcProvider): ApiError {
  const message = `La connexion avec ${name} est momentanément indisponible. Veuillez réessayer.`;
  return new ApiError(503, 'provider_unavailable', message);
}

export function providerDeclined({ name }: OidcProvider): ApiError {
  return new ApiError(403, 'access_denied', `La connexion avec ${name} a été annulée.`);
}

export function deadFlow(code: 'bad_oauth_state' | 'flow_state_not_found'): ApiError {
  return new ApiError(400, code, 'Cette demande de connexion a expiré. Veuillez recommencer.');
}

export function badVerifier(): ApiError {
  const message = 'Cette connexion a été commencée dans un autre navigateur. Veuillez recommencer.';
  return new ApiError(400, 'bad_code_verifier', message);
}

export function linkedElsewhere({ name }: OidcProvider): ApiError {
  const message = `Ce compte ${name} est déjà associé à un autre compte Belle Heure.`;
  return new ApiError(422, 'identity_already_exists', message);
}

export function alreadyLinked({ name }: OidcProvider): ApiError {
  const message = `Un compte ${name} est déjà associé à ce compte Belle Heure.`;
  return new ApiError(422, 'identity_already_exists', message);
}

export function emailMissing({ name }: OidcProvider): ApiError {
  const message = `${name} ne nous a pas transmis votre adresse email. Créez un compte avec un mot de passe, puis associez-le à ${name}.`;
  return new ApiError(422, 'provider_email_missing', message);
}

export function emailUnproven({ name }: OidcProvider): ApiError {
  const message = `${name} n’a pas vérifié votre adresse email. Connectez-vous autrement, puis associez ${name} depuis la page « Connexion et sécurité ».`;
  return new ApiError(422, 'provider_email_needs_verification', message);
}

export function lastWayIn(): ApiError {
  const message = 'C’est votre seul moyen de connexion. Ajoutez-en un autre avant de le supprimer.';
  return new ApiError(422, 'single_identity_not_deletable', message);
}
