import type { FastifyError, FastifyInstance, FastifyRequest } from 'fastify';
import type { Account } from '../account/account';
import { connectedAccount } from '../connect/access';
import { SECRET_KEY } from '../credentials';
import { ENDPOINTS } from '../endpoints';
import type { Simulation } from '../simulation';
import type { Endpoint } from './endpoint';
import { expand, expansions } from './expand';
import { decodeForm, parseParams } from './form';
import { answerOnce, type Answer } from './idempotency';
import { StripeRefusal } from './stripe-error';

type ApiRequest = FastifyRequest<{ Params: { id?: string }; Body?: string }>;

const outage = (): StripeRefusal =>
  new StripeRefusal(503, 'The stand-in is failing on request.', { type: 'api_error' });

function respond(account: Account, endpoint: Endpoint, request: ApiRequest): Answer {
  const [path = '', query = ''] = request.url.split('?');
  const form = request.body || query;
  const answer = (): Answer => {
    const { expand: asked, ...params } = decodeForm(form);
    const paths = parseParams(expansions, { expand: asked }).expand;
    const operation = endpoint.prepare(params, request.params.id ?? '');
    try {
      let result: unknown = operation(account);
      for (const steps of paths) result = expand(account.store, result, steps);
      return { status: 200, body: JSON.stringify(result) };
    } catch (error) {
      if (!(error instanceof StripeRefusal)) throw error;
      return { status: error.status, body: JSON.stringify(error.body) };
    }
  };
  const key = request.headers['idempotency-key'];
  if (request.method !== 'POST' || typeof key !== 'string') return answer();
  return answerOnce(account, { key, path, form }, answer);
}

/** The connected account on whose behalf a call is made. The SDK has two headers for it. */
function accountIdOf({ store }: Simulation, { headers }: ApiRequest): string | undefined {
  const id = headers['stripe-account'] ?? headers['stripe-context'];
  return id === undefined ? undefined : connectedAccount(store, String(id)).id;
}

/** Stripe's API, for the calls that the site makes. */
export function addApiRoutes(server: FastifyInstance, simulation: Simulation): void {
  server.addHook('onRequest', ({ headers, id }, reply, done) => {
    // The SDK's own retries would only make a test of an outage slow.
    reply.headers({ 'request-id': `req_${id}`, 'stripe-should-retry': 'false' });
    if (simulation.faults.down) done(outage());
    else if (headers.authorization === `Bearer ${SECRET_KEY}`) done();
    else done(new StripeRefusal(401, 'Invalid API Key provided.'));
  });
  server.setErrorHandler<FastifyError>((error, request, reply) => {
    if (error instanceof StripeRefusal) return reply.code(error.status).send(error.body);
    const { statusCode = 500, message } = error;
    if (statusCode >= 500) request.log.error(error);
    const type = statusCode < 500 ? 'invalid_request_error' : 'api_error';
    return reply.code(statusCode).send({ error: { type, message } });
  });
  server.all('/v1/*', ({ method, url }) => {
    throw new StripeRefusal(404, `Unrecognized request URL (${method}: ${url}).`);
  });
  for (const endpoint of ENDPOINTS) {
    const [method = '', url = ''] = endpoint.route.split(' ');
    server.route({
      method,
      url,
      // A reconciliation makes hundreds of calls, which are not worth a line of log each.
      logLevel: 'warn',
      handler: (request: ApiRequest, reply) => {
        const answer = simulation.run(
          (account) => respond(account, endpoint, request),
          accountIdOf(simulation, request),
        );
        if (simulation.faults.loseAnswers && method !== 'GET') throw outage();
        if (answer.replayed) reply.header('idempotent-replayed', 'true');
        reply.code(answer.status).type('application/json');
        return simulation.withOwnAddress(answer.body);
      },
    });
  }
}
