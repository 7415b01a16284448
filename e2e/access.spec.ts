import { expect, test } from '@playwright/test';
import { Scene } from './access/scene';
import { faultsOf } from './access/table';
import { TABLES } from './access/tables';
import { WORKSPACE } from './access/workspace';
import { SiteApi } from './support/site-api';

test('the table of who may do what has one row for each route of the OpenAPI document', async () => {
  const { paths } = await new SiteApi().call<{ paths: Record<string, object> }>(
    'GET /api/openapi.json',
  );
  const routes = Object.entries(paths).flatMap(([path, operations]) =>
    Object.keys(operations).map((method) => `${method.toUpperCase()} ${path}`),
  );
  expect([...TABLES, WORKSPACE].flatMap(Object.keys).sort()).toEqual(routes.sort());
});

test('each of the seven callers gets from every route what the table says', async () => {
  const scene = await Scene.set();
  // First and alone, since it puts in order a team that other rows add to.
  const faults = await faultsOf(scene, WORKSPACE);
  faults.push(...(await Promise.all(TABLES.map((table) => faultsOf(scene, table)))).flat());
  expect(faults).toEqual([]);
});
