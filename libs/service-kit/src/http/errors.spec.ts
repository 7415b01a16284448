import { eventually, serviceUnderTest } from '@belle-heure/testing';
import { routes, sampleService } from '../../test/sample-service';

const service = serviceUnderTest(sampleService);
const json = { 'content-type': 'application/json' };

it('gives French errors by field, and drops unknown fields', async () => {
  const { headers, body } = await service.call(routes.write, {
    body: { text: 'x'.repeat(11), tags: [1, 'a'] },
  });
  expect(headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect(body).toEqual({
    type: 'about:blank',
    title: 'Bad Request',
    status: 400,
    code: 'validation_failed',
    detail: '10 caractères au maximum.',
    errors: { text: ['10 caractères au maximum.'], 'tags.1': ['Cette valeur est invalide.'] },
    requestId: headers.get('x-request-id'),
  });
  expect(await service.ok(routes.write, { body: { text: 'a', tags: [], more: 1 } })).toEqual({
    done: true,
  });
});

it.each(
  [
    ['/api/sample/notes', { method: 'POST', headers: json, body: '{"text":' }, 400, 'bad_json'],
    ['/api/sample/notes', { method: 'POST', headers: json }, 400, 'validation_failed'],
    ['/api/sample/notes', { method: 'POST', body: 'text=a' }, 415, 'unsupported_media_type'],
    [
      '/api/sample/notes',
      { method: 'POST', headers: json, body: `"${'x'.repeat(110_000)}"` },
      413,
      'payload_too_large',
    ],
    ['/api/sample/notes', { method: 'DELETE' }, 404, 'not_found'],
    ['/api/sample/%E0%A4%A', {}, 400, 'bad_request'],
    [`/api/sample/public?q=${'x'.repeat(20_000)}`, {}, 431, 'headers_too_large'],
  ].map(([path, init, status, code]) => [code, status, path, init]),
)('answers %s with a %i problem', async (code, status, path, init) => {
  const reply = await fetch(service.url + path, init);
  expect(reply.headers.get('content-type')).toMatch(/^application\/problem\+json/);
  expect([reply.status, await reply.json()]).toMatchObject([status, { status, code }]);
});

it('logs a crash under its request id, and shows or logs nothing private', async () => {
  const as = await service.tokens.user();
  const headers = { 'x-request-id': 'from-the-gateway' };
  const reply = await service.call(routes.crash, {
    as,
    headers,
    query: { code: 'a-private-query' },
  });
  expect(reply.body).toMatchObject({ status: 500, detail: 'Une erreur est survenue.' });
  expect(JSON.stringify(reply.body)).not.toContain('sample.missing');

  await eventually(() => {
    const entries = service.logs.map((line) => JSON.parse(line));
    expect(entries.filter(({ requestId }) => requestId === 'from-the-gateway')).toMatchObject([
      { level: 'error', err: { message: expect.stringContaining('sample.missing') } },
      { level: 'info', method: 'GET', path: routes.crash.path, status: 500 },
    ]);
  });
  expect(service.logs.join('')).not.toMatch(new RegExp(`private.(parameter|query)|${as.token}`));
});
