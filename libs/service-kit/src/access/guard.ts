import { PUBLISHER_TOKEN_PREFIX } from '@belle-heure/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { JWTVerifyGetKey } from 'jose';
import { ApiError, type Clock } from '../process';
import { speaksAuthProtocol } from '../process/error-reply';
import { MAY_CALL, type Actor } from './actor';
import { tokenVerifier, type Bearer, type TokenVerifier } from './token-verifier';

declare module 'fastify' {
  interface FastifyInstance {
    /** For sockets. A token that owes its second factor is as good as none. */
    verifyToken: TokenVerifier;
  }
  interface FastifyRequest {
    actor: Actor | null;
    /** On a `publisher` route, the label of the caller's token. */
    publisher: string | null;
  }
}

/** Finds a token that releases a remote. Null for an unknown one. */
export type PublisherCheck = (token: string) => Promise<{ remote: string; label: string } | null>;

function forbidden(): ApiError {
  return new ApiError(403, 'forbidden', 'Vous n’avez pas accès à cette ressource.');
}

export function secondFactorRequired(status = 403): ApiError {
  const message = 'Veuillez terminer la vérification en deux étapes pour continuer.';
  return new ApiError(status, 'insufficient_aal', message);
}

function tokenOf({ headers }: FastifyRequest): string {
  const [, token] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '') ?? [];
  if (token === undefined) throw new ApiError(401, 'no_authorization', 'Veuillez vous connecter.');
  return token;
}

async function admitPublisher(request: FastifyRequest, check?: PublisherCheck): Promise<void> {
  const holder = await check?.(tokenOf(request));
  if (!holder) throw new ApiError(401, 'no_authorization', 'Ce jeton est inconnu ou révoqué.');
  if (holder.remote !== (request.params as { remote?: string }).remote) {
    throw new ApiError(403, 'forbidden', `Ce jeton ne vaut que pour ${holder.remote}.`);
  }
  request.publisher = holder.label;
}

async function authenticate(token: string, url: string, verify: TokenVerifier): Promise<Bearer> {
  const bearer = await verify(token);
  if (bearer) return bearer;
  const status = speaksAuthProtocol(url) ? 403 : 401;
  throw new ApiError(status, 'bad_jwt', 'Votre session a expiré. Veuillez vous reconnecter.');
}

/**
 * Refuses every route that declares no access. It is a Fastify hook rather than a Nest guard so
 * that it covers routes added outside Nest too, and runs before any body is read.
 */
export function guardRoutes(
  server: FastifyInstance,
  getKey: JWTVerifyGetKey,
  clock: Clock,
  checkPublisher?: PublisherCheck,
): void {
  const verify = tokenVerifier(getKey, clock);
  server.decorate('verifyToken', async (token: string) => {
    const bearer = await verify(token);
    return bearer?.owesSecondFactor ? null : bearer;
  });
  server.decorateRequest('actor', null);
  server.decorateRequest('publisher', null);
  server.addHook('onRequest', async (request) => {
    const { access } = request.routeOptions.config;
    if (request.is404 || access === 'public') return;
    if (access === undefined) throw forbidden();
    const token = tokenOf(request);
    if (access === 'publisher' && token.startsWith(PUBLISHER_TOKEN_PREFIX)) {
      return admitPublisher(request, checkPublisher);
    }
    const { actor, owesSecondFactor } = await authenticate(token, request.url, verify);
    if (owesSecondFactor && access !== 'first-factor') throw secondFactorRequired();
    request.actor = actor;
    if (!MAY_CALL[access](request.actor)) throw forbidden();
  });
}
