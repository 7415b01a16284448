import type { AuthUser, SessionUser } from '@belle-heure/contracts';

export function sessionUserOf({ id, email, app_metadata, user_metadata }: AuthUser): SessionUser {
  return {
    id,
    email,
    username: user_metadata.username,
    role: app_metadata.role,
    providerId: app_metadata.provider_id ?? null,
    providerRole: app_metadata.provider_role ?? null,
    staffId: app_metadata.staff_id ?? null,
  };
}
