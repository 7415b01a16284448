import { LIVE_PATH } from '@belle-heure/contracts';
import { freePort } from '@belle-heure/local-database';
import { eventually } from '@belle-heure/testing';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { WebSocket, WebSocketServer } from 'ws';
import { startGateway } from './gateway';
import { SOCKETS_PER_ADDRESS } from './live-tunnel';
import { REQUESTS_PER_MINUTE } from './rate-limits';

let messaging, sockets, gateway, address, metricsPort;

beforeEach(async () => {
  messaging = createServer(async (incoming, response) => response.end(await text(incoming)));
  sockets = new WebSocketServer({
    server: messaging,
    verifyClient: ({ origin }, done) => done(origin !== 'http://other.test', 403),
  });
  sockets.on('connection', (socket) => socket.on('message', (data) => socket.send(data)));
  await once(messaging.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${messaging.address().port}`;
  const parts = ['IDENTITY', 'CATALOGUE', 'BOOKING', 'BILLING', 'MESSAGING', 'RELEASES', 'SHELL'];
  metricsPort = await freePort();
  gateway = await startGateway({
    METRICS_PORT: String(metricsPort),
    APP_MODE: 'local',
    PORT: '0',
    PUBLIC_URL: 'http://site.test',
    LOG_LEVEL: 'silent',
    MAP_TILES_URL: 'off',
    ...Object.fromEntries(parts.map((name) => [`${name}_URL`, url])),
  });
  address = `http://127.0.0.1:${gateway.port}`;
});

function stopMessaging() {
  for (const socket of sockets.clients) socket.terminate();
  messaging.close().closeAllConnections();
}

afterEach(async () => {
  await gateway.stop();
  stopMessaging();
});

async function connect(options = {}, path = LIVE_PATH) {
  const socket = new WebSocket(address + path, options);
  await once(socket, 'open');
  return socket;
}

it('counts the sockets that it carries', async () => {
  const metrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const [first] = [await connect(), await connect()];
  expect(await metrics()).toContain('\nbelleheure_open_websockets 2\n');
  first.close();
  await eventually(async () =>
    expect(await metrics()).toContain('\nbelleheure_open_websockets 1\n'),
  );
});

it('carries frames and close codes, and passes on no query, cookie or claimed address', async () => {
  const arriving = once(sockets, 'connection');
  const headers = { cookie: 'a=b', 'x-forwarded-for': '203.0.113.7' };
  const socket = await connect({ origin: 'http://site.test', headers }, `${LIVE_PATH}?token=x`);
  const [inner, handshake] = await arriving;
  expect([handshake.url, handshake.headers.cookie]).toEqual([LIVE_PATH, undefined]);
  expect(handshake.headers).toMatchObject({
    origin: 'http://site.test',
    'x-forwarded-for': '127.0.0.1',
  });
  socket.send('écho');
  expect(String((await once(socket, 'message'))[0])).toBe('écho');
  inner.close(4401);
  expect((await once(socket, 'close'))[0]).toBe(4401);
});

it('passes a refusal back, and upgrades nothing else', async () => {
  await expect(connect({ origin: 'http://other.test' })).rejects.toThrow('403');
  await expect(connect({}, '/api/booking/bookings')).rejects.toThrow('200');
  expect((await fetch(address + LIVE_PATH)).status).toBe(426);
  expect(sockets.clients.size).toBe(0);
});

it('serves a request that offers another upgrade as a plain one, with its body', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const sending = request(`${address}/api/messaging/messages`, { method: 'POST', headers });
  const [reply] = await once(sending.end('{"a":1}'), 'response');
  expect(await text(reply)).toBe('{"a":1}');
});

it('closes its sockets and serves the rest when messaging stops', async () => {
  const socket = await connect();
  stopMessaging();
  await once(socket, 'close');
  await expect(connect()).rejects.toThrow('503');
  expect((await fetch(`${address}/api/map-tiles`)).status).toBe(200);
});

it('stops with sockets open', async () => {
  const closed = once(await connect(), 'close');
  await gateway.stop();
  expect((await closed)[0]).toBe(1006);
});

it('takes from messaging no faster than the reader takes from it', async () => {
  const arriving = once(sockets, 'connection');
  (await connect()).pause();
  const [inner] = await arriving;
  const megabyte = Buffer.alloc(2 ** 20);
  for (let sent = 0; sent < 40; sent++) {
    inner.send(megabyte);
    await fetch(`${address}/healthz`);
  }
  expect(inner.bufferedAmount).toBeGreaterThan(10 * megabyte.length);
});

it('limits the sockets that one address holds', async () => {
  const held = await Promise.all(Array.from({ length: SOCKETS_PER_ADDRESS }, () => connect()));
  await expect(connect()).rejects.toThrow('429');
  held[0].close();
  await eventually(connect);
});

it('counts handshakes among an address’s reads', async () => {
  const left = async () =>
    Number((await fetch(`${address}/api/map-tiles`)).headers.get('x-ratelimit-remaining'));
  await connect();
  expect(await left()).toBe(REQUESTS_PER_MINUTE.reads - 2);
});
