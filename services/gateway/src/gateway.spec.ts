import { MAX_PHOTO_BYTES, PHOTO_TOO_HEAVY } from '@belle-heure/contracts';
import { MAX_UPLOADS_IN_HAND } from '@belle-heure/service-kit/process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { gatewaySettings } from './config';
import { startGateway } from './gateway';
import { REQUESTS_PER_MINUTE } from './rate-limits';

const PARTS = ['identity', 'catalogue', 'booking', 'billing', 'messaging', 'releases', 'shell'];
let running = [];

/** Answers as a part would, and tells what it received. */
async function startPart(name) {
  const server = createServer(async (incoming, response) => {
    const { url, method, headers } = incoming;
    const document = { paths: { [`/api/${name}/things`]: {} }, components: { schemas: {} } };
    const echo = { name, url, method, headers, body: await text(incoming) };
    response.writeHead(url.endsWith('/busy') ? 503 : 200, { 'content-type': 'application/json' });
    response.end(JSON.stringify(url === '/openapi.json' ? document : echo));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => server.close().closeAllConnections();
  return { name, url: `http://127.0.0.1:${server.address().port}`, stop };
}

async function start(settings = {}) {
  const parts = await Promise.all(PARTS.map(startPart));
  const gateway = await startGateway({
    APP_MODE: 'local',
    PORT: '0',
    PUBLIC_URL: 'http://site.test',
    LOG_LEVEL: 'silent',
    MAP_TILES_URL: 'off',
    ...Object.fromEntries(parts.map(({ name, url }) => [`${name.toUpperCase()}_URL`, url])),
    ...settings,
  });
  running = [...parts, gateway];
  async function send(path, init = {}) {
    const reply = await fetch(`http://127.0.0.1:${gateway.port}${path}`, init);
    return { status: reply.status, headers: reply.headers, body: await reply.json() };
  }
  return { send, port: gateway.port, stopPart: (name) => parts[PARTS.indexOf(name)].stop() };
}

afterEach(() => Promise.all(running.map((server) => server.stop())));

describe('routing', () => {
  it('sends each path to its part, unchanged', async () => {
    const { send } = await start();
    for (const [url, name] of [
      ['/auth/v1/user', 'identity'],
      ['/api/identity/me', 'identity'],
      ['/api/catalogue/services?search=caf%C3%A9+%26', 'catalogue'],
      ['/api/booking/bookings', 'booking'],
      ['/api/billing/pro/subscription', 'billing'],
      ['/api/messaging/unread-count', 'messaging'],
      ['/', 'shell'],
      ['/auth?isRegistration=true', 'shell'],
    ]) {
      expect((await send(url)).body).toMatchObject({ name, url });
    }
    expect(await send('/api/unknown/things')).toMatchObject({
      status: 404,
      body: { code: 'not_found' },
    });
  });

  it('never leads out of a service’s public prefix', async () => {
    const { port } = await start();
    for (const path of [
      '/api/booking/../../readyz',
      '/api/booking/%2e%2e/%2e%2e/readyz',
      '//other.test/',
    ]) {
      const [reply] = await once(request({ host: '127.0.0.1', port, path }).end(), 'response');
      expect([path, reply.statusCode, JSON.parse(await text(reply)).code]).toEqual([
        path,
        400,
        'bad_request',
      ]);
    }
  });

  it('passes a body on byte for byte, and a service’s own 503 back', async () => {
    const { send } = await start();
    const body = '{ "é":  1 }';
    const headers = { 'content-type': 'application/json' };
    expect(
      (await send('/api/booking/bookings', { method: 'POST', headers, body })).body,
    ).toMatchObject({ body, headers });
    expect((await send('/api/booking/cancel', { method: 'POST' })).body).toMatchObject({
      body: '',
    });
    expect(await send('/api/booking/busy')).toMatchObject({
      status: 503,
      body: { name: 'booking' },
    });
  });

  it('gives each request its own id, and believes no forwarded address', async () => {
    const { send } = await start();
    const headers = { 'x-request-id': 'chosen-outside', 'x-forwarded-for': '203.0.113.7' };
    const reply = await send('/api/booking/bookings', { headers });
    expect(reply.headers.get('x-request-id')).toMatch(/^[\da-f-]{36}$/);
    expect(reply.body.headers).toMatchObject({
      'x-request-id': reply.headers.get('x-request-id'),
      'x-forwarded-for': '127.0.0.1',
    });
  });
});

describe('with a service down', () => {
  it('says so in French, is not ready, and serves the rest', async () => {
    const { send, stopPart } = await start();
    expect((await send('/readyz')).status).toBe(200);
    stopPart('booking');
    expect(await send('/api/booking/bookings')).toMatchObject({
      status: 503,
      body: { code: 'service_unavailable', detail: expect.stringContaining('indisponible') },
    });
    expect(await send('/readyz')).toMatchObject({
      status: 503,
      body: { checks: { booking: false, shell: true } },
    });
    expect([
      (await send('/healthz')).status,
      (await send('/api/catalogue/services')).status,
    ]).toEqual([200, 200]);
  });
});

describe('limits', () => {
  const signIn = (send, headers = {}) => send('/auth/v1/token', { method: 'POST', headers });
  async function exhaust(send, headers) {
    for (let i = 0; i < REQUESTS_PER_MINUTE.credentials; i++) {
      expect((await signIn(send, headers)).status).toBe(200);
    }
  }

  it('refuses a huge body, even one that does not announce its size', async () => {
    const { send } = await start();
    const huge = 'x'.repeat(110_000);
    for (const body of [huge, new Blob([huge]).stream()]) {
      const reply = await send('/api/booking/bookings', { method: 'POST', body, duplex: 'half' });
      expect(reply).toMatchObject({ status: 413, body: { code: 'payload_too_large' } });
    }
  });

  it('lets a large body through to upload routes alone, up to their own limit', async () => {
    const { send } = await start();
    const image = '/api/catalogue/pro/services/42/image';
    const body = 'x'.repeat(1_000_000);
    const passed = (await send(image, { method: 'PUT', body })).body;
    expect([passed.name, passed.url, passed.body.length]).toEqual([
      'catalogue',
      image,
      body.length,
    ]);
    expect((await send(image, { method: 'DELETE' })).body).toMatchObject({ method: 'DELETE' });
    expect((await send(image, { method: 'POST', body: body.slice(0, 110_000) })).status).toBe(413);
    expect(
      await send(image, { method: 'PUT', body: Buffer.alloc(MAX_PHOTO_BYTES + 1) }),
    ).toMatchObject({
      status: 413,
      body: { code: 'payload_too_large', detail: PHOTO_TOO_HEAVY },
    });
  });

  it.each([
    [MAX_UPLOADS_IN_HAND / 2, 'on'],
    [MAX_UPLOADS_IN_HAND, 'off'],
  ])(
    'holds %i uploads from one address with limits %s, then frees their places',
    async (length, RATE_LIMITS) => {
      const { send, port } = await start({ RATE_LIMITS });
      const path = '/api/catalogue/pro/photos';
      const headers = { 'content-length': 1, expect: '100-continue' };
      const unfinished = Array.from({ length }, () =>
        request({ host: '127.0.0.1', port, path, method: 'POST', headers }),
      );
      await Promise.all(unfinished.map((upload) => once(upload, 'continue')));
      expect((await send(path, { method: 'POST', body: 'x' })).body.code).toBe('too_many_uploads');

      const replies = await Promise.all(
        unfinished.map((upload) => once(upload.end('x'), 'response')),
      );
      await Promise.all(replies.map(([reply]) => text(reply)));
      expect((await send(path, { method: 'POST', body: 'x' })).status).toBe(200);
    },
  );

  it('passes a burst of Stripe’s events on unchanged, beyond the allowance for writes', async () => {
    const { send } = await start();
    const body = '{\n  "name": "Zoé \\u00e9"\n}';
    const headers = { 'content-type': 'application/json; charset=utf-8', 'stripe-signature': 's' };
    const replies = await Promise.all(
      Array.from({ length: REQUESTS_PER_MINUTE.writes + 1 }, () =>
        send('/api/billing/webhooks/stripe', { method: 'POST', headers, body }),
      ),
    );
    for (const reply of replies) expect(reply.body).toMatchObject({ body, headers });
  });

  it('slows sign-ins down in their own protocol, and leaves reading alone', async () => {
    const { send } = await start();
    await exhaust(send);
    const reply = await signIn(send, { 'x-forwarded-for': '203.0.113.7' });
    expect(reply.body).toEqual({
      code: 429,
      error_code: 'over_request_rate_limit',
      msg: 'Veuillez patienter avant de réessayer.',
    });
    expect(Number(reply.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await send('/api/catalogue/services')).status).toBe(200);
  });

  it('counts each visitor apart behind a trusted proxy', async () => {
    const { send } = await start({ TRUSTED_PROXIES: '127.0.0.1, 10.0.0.0/8' });
    await exhaust(send, { 'x-forwarded-for': '203.0.113.7' });
    expect((await signIn(send, { 'x-forwarded-for': '203.0.113.7' })).status).toBe(429);
    expect((await signIn(send, { 'x-forwarded-for': '203.0.113.8' })).status).toBe(200);
  });

  it('counts an IPv6 subscriber’s whole prefix as one address', async () => {
    const { send } = await start({ TRUSTED_PROXIES: '127.0.0.1' });
    await exhaust(send, { 'x-forwarded-for': '2001:db8:0:1::1' });
    expect((await signIn(send, { 'x-forwarded-for': '2001:db8:0:1::2' })).status).toBe(429);
    expect((await signIn(send, { 'x-forwarded-for': '2001:db8:0:2::1' })).status).toBe(200);
  });

  it('has none on rates when they are turned off', async () => {
    const { send } = await start({ RATE_LIMITS: 'off' });
    await exhaust(send);
    expect((await signIn(send)).status).toBe(200);
  });
});

it('allows no inline or outside script, and no framing', async () => {
  const { headers } = await (await start()).send('/');
  const policy = headers.get('content-security-policy');
  expect(policy.split(';')).toEqual(
    expect.arrayContaining([
      "default-src 'self'",
      "connect-src 'self' ws://site.test",
      "frame-ancestors 'none'",
    ]),
  );
  expect(policy).not.toMatch(/unsafe|\*/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
});

describe('map tiles', () => {
  const imageSources = ({ headers }) =>
    /img-src ([^;]*)/.exec(headers.get('content-security-policy'))[1];

  it('tells the browser the operator’s tiles, and lets images come from their origin', async () => {
    const tiles = {
      url: 'http://127.0.0.1:8080/plan/{z}/{x}/{y}.png?key=1',
      attribution: '© Plan',
    };
    const { send } = await start({
      MAP_TILES_URL: tiles.url,
      MAP_TILES_ATTRIBUTION: tiles.attribution,
    });
    expect((await send('/api/map-tiles')).body).toEqual({ tiles });
    expect(imageSources(await send('/'))).toBe("'self' data: http://127.0.0.1:8080");
  });

  it('allows no outside image when they are off', async () => {
    const { send } = await start({ MAP_TILES_URL: 'off' });
    expect((await send('/api/map-tiles')).body).toEqual({ tiles: null });
    expect(imageSources(await send('/'))).toBe("'self' data:");
  });

  it.each([
    'tiles.test/{z}/{x}/{y}.png',
    'https://tiles.test/plan.png',
    'https://{s}.tiles.test/{z}/{x}/{y}.png',
    'https://tiles.test/{style}/{z}/{x}/{y}.png',
    'https://tiles.test;script-src/{z}/{x}/{y}.png',
  ])('refuses the address %s', (url) => {
    expect(gatewaySettings.shape.MAP_TILES_URL.safeParse(url).error.message).toContain('must be');
  });
});

it('merges every service’s routes into one OpenAPI document', async () => {
  const { body } = await (await start()).send('/api/openapi.json');
  expect(Object.keys(body.paths)).toEqual(
    expect.arrayContaining([
      '/readyz',
      '/api/map-tiles',
      '/api/identity/things',
      '/api/catalogue/things',
      '/api/booking/things',
      '/api/billing/things',
      '/api/messaging/things',
      '/api/releases/things',
    ]),
  );
});
