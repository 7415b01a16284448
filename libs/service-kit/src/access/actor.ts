import type { Access, AccessClaims, ProviderRole, Role } from '@belle-heure/contracts';

/** The signed-in caller, as their access token describes them. */
export interface Actor {
  accountId: string;
  sessionId: string;
  username: string;
  role: Role;
  providerId?: string;
  providerRole?: ProviderRole;
  staffId?: string;
}

/** The caller of a `team` or `owner` route. */
export type Professional = Required<Actor>;

export function actorOf(claims: AccessClaims): Actor {
  return {
    accountId: claims.sub,
    sessionId: claims.session_id,
    username: claims.user_metadata.username,
    role: claims.role,
    providerId: claims.provider_id,
    providerRole: claims.provider_role,
    staffId: claims.staff_id,
  };
}

function worksSomewhere({ role, providerId, providerRole, staffId }: Actor): boolean {
  return role === 'professional' && Boolean(providerId && providerRole && staffId);
}

export const MAY_CALL: Record<Exclude<Access, 'public'>, (actor: Actor) => boolean> = {
  'first-factor': () => true,
  'signed-in': () => true,
  team: worksSomewhere,
  owner: (actor) => worksSomewhere(actor) && actor.providerRole === 'owner',
  admin: (actor) => actor.role === 'admin',
  // No account is one: see `PublisherCheck`.
  publisher: () => false,
};
