import { ApiError } from '@belle-heure/service-kit/process';
import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';

/**
 * Requests a minute from one address, on one gateway replica. They leave room for a whole salon
 * behind one router. Identity's writes are dearest, since each may hash a password. Stripe
 * sends a day's renewals from a few addresses, and sends again whatever is refused.
 */
export const REQUESTS_PER_MINUTE = { reads: 1800, writes: 300, credentials: 90, webhooks: 6000 };

function allowanceOf({ method, routeOptions }: FastifyRequest): keyof typeof REQUESTS_PER_MINUTE {
  if (method === 'GET' || method === 'HEAD') return 'reads';
  if (routeOptions.config.upload?.webhook) return 'webhooks';
  return routeOptions.config.upstream === 'identity' ? 'credentials' : 'writes';
}

export async function limitRates(server: FastifyInstance): Promise<void> {
  await server.register(rateLimit, {
    timeWindow: 60_000,
    cache: 50_000,
    max: (request) => REQUESTS_PER_MINUTE[allowanceOf(request)],
    keyGenerator: (request) => `${allowanceOf(request)} ${normalizeIP(request.ip)}`,
    allowList: ({ routeOptions }) => routeOptions.url === '/healthz',
    errorResponseBuilder: () =>
      new ApiError(429, 'over_request_rate_limit', 'Veuillez patienter avant de réessayer.'),
  });
}
