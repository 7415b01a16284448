import { accessClaimsSchema, AUDIENCE } from '@belle-heure/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { jwtVerify, type JWTVerifyGetKey } from 'jose';
import { ApiError, type Clock } from '../process';
import { speaksAuthProtocol } from '../process/error-reply';
import { actorOf, MAY_CALL, type Actor } from './actor';

declare module 'fastify' {
  interface FastifyRequest {
    actor: Actor | null;
  }
}

function forbidden(): ApiError {
  return new ApiError(403, 'forbidden', 'Vous n’avez pas accès à cette ressource.');
}

async function authenticate(
  { headers, url }: FastifyRequest,
  getKey: JWTVerifyGetKey,
  now: Date,
): Promise<Actor> {
  const [, token] = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '') ?? [];
  if (token === undefined) throw new ApiError(401, 'no_authorization', 'Veuillez vous connecter.');
  try {
    const { payload } = await jwtVerify(token, getKey, {
      algorithms: ['ES256'],
      audience: AUDIENCE,
      requiredClaims: ['exp'],
      currentDate: now,
    });
    return actorOf(accessClaimsSchema.parse(payload));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    const status = speaksAuthProtocol(url) ? 403 : 401;
    throw new ApiError(status, 'bad_jwt', 'Votre session a expiré. Veuillez vous reconnecter.');
  }
}

/**
 * Refuses every route that declares no access. It is a Fastify hook rather than a Nest guard so
 * that it covers routes added outside Nest too, and runs before any body is read.
 */
export function guardRoutes(server: FastifyInstance, getKey: JWTVerifyGetKey, clock: Clock): void {
  server.decorateRequest('actor', null);
  server.addHook('onRequest', async (request) => {
    const { access } = request.routeOptions.config;
    if (request.is404 || access === 'public') return;
    if (access === undefined) throw forbidden();
    request.actor = await authenticate(request, getKey, clock.now());
    if (!MAY_CALL[access](request.actor)) throw forbidden();
  });
}
