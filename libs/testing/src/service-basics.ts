import { randomUUID } from 'node:crypto';
import type { TestService } from './test-service';

const INNER_ROUTES = ['GET /healthz public', 'GET /readyz public', 'GET /openapi.json public'];

/** The tests that every service must pass. */
export function describeServiceBasics(service: TestService): void {
  const contracts = Object.values(service.definition.routes);

  describe(`${service.definition.name}, like every service`, () => {
    it('declares who may call each route, and serves exactly the routes of its contract', () => {
      const served = service.running.routes;
      expect(served.filter(({ access }) => access === undefined)).toEqual([]);
      const describe = ({ method, path, access }: (typeof served)[number]): string =>
        `${method} ${path} ${access}`;
      const listed = served.filter(({ method }) => method !== 'HEAD').map(describe);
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

    it('has entities that agree with the migrated schema', async () => {
      const { upQueries } = await service.dataSource.driver.createSchemaBuilder().log();
      expect(upQueries.map(({ query }) => query)).toEqual([]);
    });

    it('describes each of its routes in OpenAPI', async () => {
      const reply = await fetch(`${service.url}/openapi.json`);
      const { paths } = (await reply.json()) as { paths: Record<string, object> };
      expect(Object.values(paths).flatMap(Object.keys)).toHaveLength(contracts.length);
    });
  });
}
