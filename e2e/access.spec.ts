import { expect, test } from '@playwright/test';
import { CONSOLE } from './access/admin';
import { CONSOLE_CONTENT } from './access/admin-content';
import { BILLING } from './access/billing';
import { BOOKINGS } from './access/bookings';
import { CALENDARS } from './access/calendars';
import { CATALOGUE } from './access/catalogue';
import { DEPOSITS } from './access/deposits';
import { GATEWAY } from './access/gateway';
import { IDENTITY } from './access/identity';
import { IMPORTS } from './access/imports';
import { MAILED_LINKS } from './access/mailed-links';
import { MESSAGING } from './access/messaging';
import { RELEASES } from './access/releases';
import { Scene } from './access/scene';
import { SPREADSHEETS } from './access/spreadsheets';
import { faultsOf } from './access/table';
import { WAITING_LIST } from './access/waiting-list';
import { WORKSPACE } from './access/workspace';
import { SiteApi } from './support/site-api';

/** Played side by side, so that their waits for mails and replicas overlap. */
const TABLES = [
  GATEWAY,
  IDENTITY,
  MAILED_LINKS,
  CATALOGUE,
  BOOKINGS,
  CALENDARS,
  SPREADSHEETS,
  WAITING_LIST,
  IMPORTS,
  BILLING,
  DEPOSITS,
  MESSAGING,
  CONSOLE,
  CONSOLE_CONTENT,
  RELEASES,
];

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
