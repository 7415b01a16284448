import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { REQUIRED_SETTINGS, startShell, type ShellFixture } from '../../test/shell-fixture';

const SITE = REQUIRED_SETTINGS.PUBLIC_URL;
const PATHS: Record<string, string[]> = {
  establishments: ['/etablissements/a&b'],
  services: ['/services/1', '/services/2', '/services/3'],
  articles: [],
};

let down = false;
const catalogue = createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url!, SITE);
  const paths = PATHS[pathname.replace('/api/catalogue/sitemap/', '')];
  if (down || !paths) return void response.writeHead(503).end('{}');
  const page = Number(searchParams.get('page'));
  const items = paths
    .slice((page - 1) * 2, page * 2)
    .map((path) => ({ path, modifiedAt: '2027-03-01T07:00:00.000Z' }));
  response.end(JSON.stringify({ items, total: paths.length, page, pageSize: 2 }));
});

let shell: ShellFixture;
beforeAll(async () => {
  await once(catalogue.listen(0, '127.0.0.1'), 'listening');
  const { port } = catalogue.address() as AddressInfo;
  shell = await startShell({ CATALOGUE_URL: `http://127.0.0.1:${port}` });
});
beforeEach(() => (down = false));
afterAll(async () => {
  await shell.stop();
  catalogue.close().closeAllConnections();
});

const read = async (path: string) => (await fetch(shell.url + path)).text();
const addressesIn = async (path: string) =>
  [...(await read(path)).matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address);

it('points crawlers to the sitemap', async () => {
  expect(await read('/robots.txt')).toContain(`Sitemap: ${SITE}/sitemap.xml`);
});

it('lists one sitemap for each page of each section', async () => {
  expect(await addressesIn('/sitemap.xml')).toEqual(
    ['pages', 'establishments-1', 'services-1', 'services-2'].map(
      (name) => `${SITE}/sitemap-${name}.xml`,
    ),
  );
  expect(await addressesIn('/sitemap-services-2.xml')).toEqual([`${SITE}/services/3`]);
});

it('escapes addresses, and dates them', async () => {
  expect(await read('/sitemap-establishments-1.xml')).toContain(
    `<loc>${SITE}/etablissements/a&#38;b</loc><lastmod>2027-03-01T07:00:00.000Z</lastmod>`,
  );
});

it('lists only the fixed pages that some remote serves', async () => {
  shell.release('mf-lists', null, { routes: ['/barbiers', '/about'] });
  const addresses = await addressesIn('/sitemap-pages.xml');

  expect(addresses).toHaveLength(12);
  expect(addresses).toEqual(
    expect.arrayContaining([`${SITE}/about`, `${SITE}/barbiers`, `${SITE}/barbiers?location=Lyon`]),
  );
});

it.each(['services-3', 'services-0', 'articles-1', 'clients-1'])(
  'has no sitemap %s',
  async (name) => {
    expect((await fetch(`${shell.url}/sitemap-${name}.xml`)).status).toBe(404);
  },
);

it.each(['/sitemap.xml', '/sitemap-services-1.xml'])(
  'asks to come back for %s during an outage',
  async (path) => {
    down = true;
    const { status, headers } = await fetch(shell.url + path);

    expect([status, headers.get('retry-after')]).toEqual([503, '30']);
  },
);
