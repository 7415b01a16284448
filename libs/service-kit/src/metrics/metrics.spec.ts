import { freePort } from '@belle-heure/local-database';
import { eventually, serviceUnderTest } from '@belle-heure/testing';
import { routes, sampleService } from '../../test/sample-service';
import { createHttpServer, createLogger, listen } from '../process';
import { startService } from '../service/start-service';

const settings = { METRICS_PORT: undefined };
beforeAll(async () => {
  settings.METRICS_PORT = String(await freePort());
});
const service = serviceUnderTest(sampleService, settings);

async function scrape(port = settings.METRICS_PORT) {
  const text = await (await fetch(`http://127.0.0.1:${port}/metrics`)).text();
  const samples = [...text.matchAll(/^(\w.*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, series, value]) => [series, Number(value)]));
}

it('counts and times requests by route, and never by what a caller chose', async () => {
  await service.call(routes.crash);
  for (const word of ['zoe', 'lea']) {
    await fetch(`${service.url}/api/sample/public?name=${word}`);
    await fetch(`${service.url}/${word}`);
  }
  await fetch(`${service.url}/zoe`, { method: 'PROPFIND' });

  const samples = await scrape();
  const requests = (method, route, status) =>
    samples[
      `belleheure_http_requests_total{method="${method}",route="${route}",status="${status}"}`
    ];
  expect(requests('GET', '/api/sample/public', 200)).toBe(2);
  expect(requests('GET', '/api/sample/crash', 500)).toBe(1);
  expect(requests('GET', 'unmatched', 404)).toBe(2);
  expect(requests('other', 'unmatched', 404)).toBe(1);
  expect(samples).toMatchObject({
    'belleheure_http_request_duration_seconds_count{method="GET",route="/api/sample/public"}': 2,
    process_resident_memory_bytes: expect.any(Number),
  });
  expect(samples.belleheure_open_connections).toBeGreaterThan(0);
  expect(Object.keys(samples).join()).not.toMatch(/zoe|\blea\b|PROPFIND/);
});

it('serves them on their own port alone, which serves nothing else', async () => {
  expect((await fetch(`${service.url}/metrics`)).status).toBe(404);
  const other = await fetch(`http://127.0.0.1:${settings.METRICS_PORT}/api/sample/public`);
  expect(other.status).toBe(404);
});

it('measures the service’s own queues', async () => {
  expect(await scrape()).toMatchObject({ belleheure_inbox_lag_seconds: 0 });
  await service.sql(
    `INSERT INTO pgboss.job (name, created_on, start_after)
     SELECT unnest($1::text[]), now() - interval '1 hour', now() + interval '1 day'`,
    [['inbox-sample', 'inbox-sample', 'dead-letters-sample', 'witness']],
  );
  const samples = await scrape();
  expect(samples).toMatchObject({ belleheure_inbox_events: 2, belleheure_dead_letters: 1 });
  expect(samples.belleheure_inbox_lag_seconds).toBeGreaterThanOrEqual(3600);
});

it('leaves out a figure that can no longer be read, and frees its port on stopping', async () => {
  const server = createHttpServer(createLogger('test', { LOG_LEVEL: 'silent' }));
  const read = jest.fn().mockResolvedValueOnce(7).mockRejectedValue(new Error('Down.'));
  const port = await freePort();
  await listen(server, { HOST: '127.0.0.1', PORT: 0, METRICS_PORT: port }, [
    { name: 'figure', help: 'A figure.', read },
  ]);
  expect(await scrape(port)).toMatchObject({ figure: 7 });
  const later = await scrape(port);
  expect([later.figure, later.belleheure_open_websockets]).toEqual([undefined, 0]);
  await server.close();
  await eventually(() => expect(scrape(port)).rejects.toThrow('fetch failed'));
});

it('refuses a port that is taken, or that is the site’s', async () => {
  const startWith = (env) =>
    startService(sampleService, { ...service.env, LOG_LEVEL: 'silent', ...env });
  await expect(startWith({})).rejects.toThrow(/metrics' port \d+ cannot be used \(EADDRINUSE\)/);
  await expect(startWith({ PORT: settings.METRICS_PORT })).rejects.toThrow('is also PORT');
});
