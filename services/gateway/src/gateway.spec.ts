import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { start } from '../test/gateway';
import { gatewaySettings } from './config';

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
  it('shows a browser a page, not JSON, when the shell’s server is the one', async () => {
    const { port, send, stopPart } = await start();
    stopPart('shell');
    const reply = await fetch(`http://127.0.0.1:${port}/blog`, {
      headers: { accept: 'text/html' },
    });
    expect([reply.status, reply.headers.get('content-type')]).toEqual([
      503,
      'text/html; charset=utf-8',
    ]);
    expect(await reply.text()).toContain('Ce service est momentanément indisponible.');
    expect((await send('/blog')).body.code).toBe('service_unavailable');
  });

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
