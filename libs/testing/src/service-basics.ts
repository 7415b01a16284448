import { SECOND_FACTOR_STEPS, STATE_EVENTS } from '@belle-heure/contracts';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { randomUUID } from 'node:crypto';
import { invalidTokens, type Signer } from './refused-tokens';
import type { TestService } from './test-service';
import { claimsOf } from './token-issuer';

const INNER_ROUTES = ['GET /healthz public', 'GET /readyz public', 'GET /openapi.json public'];

/** The tests that every service must pass. `sign` is for one that trusts keys of its own. */
export function describeServiceBasics(
  service: TestService,
  sign: Signer = (claims) => service.tokens.sign(claims),
): void {
  const contracts = Object.values(service.definition.routes);
  const verifyToken = (token: string): Promise<unknown> =>
    service.running.app
      .get(HttpAdapterHost)
      .httpAdapter.getInstance<FastifyInstance>()
      .verifyToken(token);

  describe(`${service.definition.name}, like every service`, () => {
    it('declares who may call each route, and serves exactly the routes of its contract', () => {
      const served = service.running.routes;
      expect(served.filter(({ access }) => access === undefined)).toEqual([]);
      const describe = ({ method, path, access }: (typeof served)[number]): string =>
        `${method} ${path} ${access}`;
      // The gateway forwards nothing under /inner.
      const listed = served
        .filter(({ method, path }) => method !== 'HEAD' && !path.startsWith('/inner/'))
        .map(describe);
      expect(listed.sort()).toEqual([...contracts.map(describe), ...INNER_ROUTES].sort());
    });

    it('keeps professionals’ and admins’ routes under their prefixes', () => {
      const misplaced = contracts.filter(
        ({ path, access }) =>
          path.includes('/pro/') !== (access === 'owner' || access === 'team') ||
          path.includes('/admin/') !== (access === 'admin'),
      );
      expect(misplaced).toEqual([]);
    });

    it('asks a visitor to sign in on every route that is not public', async () => {
      for (const route of contracts.filter(({ access }) => access !== 'public')) {
        const { status, code } = await service.call(route, { params: { id: randomUUID() } });
        expect([route.path, status, code]).toEqual([route.path, 401, 'no_authorization']);
      }
    });

    it('refuses expired, altered, unsigned and wrongly signed tokens on each of them', async () => {
      const claims = claimsOf({ role: 'admin' });
      expect(await verifyToken(await sign(claims))).not.toBeNull();
      for (const [fault, token] of Object.entries(await invalidTokens(sign, claims))) {
        for (const route of contracts.filter(({ access }) => access !== 'public')) {
          const { code } = await service.call(route, {
            as: { token },
            params: { id: randomUUID() },
          });
          expect([fault, route.path, code]).toEqual([fault, route.path, 'bad_jwt']);
        }
        expect([fault, await verifyToken(token)]).toEqual([fault, null]);
      }
    });

    it('opens nothing, by route or by socket, to a sign-in that owes its second factor', async () => {
      const closed = contracts.filter(({ access }) => !['public', 'first-factor'].includes(access));
      for (const due of SECOND_FACTOR_STEPS) {
        const token = await sign({ ...claimsOf({ role: 'admin' }), second_factor_due: due });
        for (const route of closed) {
          const { status, code } = await service.call(route, {
            as: { token },
            params: { id: randomUUID() },
          });
          expect([route.path, status, code]).toEqual([route.path, 403, 'insufficient_aal']);
        }
        expect(await verifyToken(token)).toBeNull();
      }
    });

    it('has entities that agree with the migrated schema', async () => {
      const { upQueries } = await service.dataSource.driver.createSchemaBuilder().log();
      expect(upQueries.map(({ query }) => query)).toEqual([]);
    });

    it('can publish again every state that it owns', () => {
      const { name, states = {} } = service.definition;
      const owned = STATE_EVENTS.filter((event) => event.startsWith(`${name}.`));
      expect(Object.keys(states).sort()).toEqual(owned.sort());
    });

    it('describes each of its routes in OpenAPI', async () => {
      const reply = await fetch(`${service.url}/openapi.json`);
      const { paths } = (await reply.json()) as { paths: Record<string, object> };
      expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(contracts.length);
    });
  });
}
