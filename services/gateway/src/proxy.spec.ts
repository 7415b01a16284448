import { createHttpServer, createLogger, listen } from '@belle-heure/service-kit/process';
import { eventually } from '@belle-heure/testing';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { buffer, json } from 'node:stream/consumers';
import { Pool } from 'undici';
import { exchange, WHOLE_REPLY_BYTES } from './exchange';
import { bufferBodies, forwardTo, MAX_REQUESTS_IN_HAND } from './proxy';
import { retryDelay } from './retries';

let stop;

/** A gateway in front of a service that answers with `handle`. */
async function start(handle) {
  const service = createServer(handle);
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const gateway = createHttpServer(createLogger('gateway', { LOG_LEVEL: 'silent' }), {
    forceCloseConnections: true,
  });
  bufferBodies(gateway);
  const upstream = `http://127.0.0.1:${service.address().port}`;
  forwardTo(gateway, { name: 'sample', url: upstream, prefixes: ['/api/sample'] });
  const port = await listen(gateway, { HOST: '127.0.0.1', PORT: 0 });
  stop = () => Promise.all([gateway.close(), service.close().closeAllConnections()]);
  return `http://127.0.0.1:${port}/api/sample/things`;
}

afterEach(() => stop?.());

describe('retries', () => {
  it.each([
    { method: 'GET', losses: 2, status: 200, sent: 3 },
    { method: 'GET', losses: 9, status: 503, sent: 3 },
    { method: 'POST', losses: 1, status: 503, sent: 1 },
  ])('sends a $method $sent time(s) when $losses would be cut off', async (expected) => {
    let sent = 0;
    const url = await start(({ socket }, response) =>
      ++sent <= expected.losses ? socket.destroy() : response.end(),
    );
    expect((await fetch(url, { method: expected.method })).status).toBe(expected.status);
    expect(sent).toBe(expected.sent);
  });

  it('sends a write again when no replica took the connection', () => {
    const refused = Object.assign(new Error(), { code: 'ECONNREFUSED' });
    const retried = [0, 1, 2].map((attempt) => retryDelay('POST', refused, attempt) !== null);
    expect(retried).toEqual([true, true, false]);
  });
});

describe('headers', () => {
  it('keeps a visitor’s connection when the service closes its own', async () => {
    const url = await start((_, response) => response.setHeader('connection', 'close').end());
    expect((await fetch(url)).headers.get('connection')).toBe('keep-alive');
  });

  it('passes on none that describes the visitor’s connection', async () => {
    const url = await start(({ headers }, response) => response.end(JSON.stringify(headers)));
    const headers = { connection: 'X-Hop, x-request-id', 'x-hop': '1', te: 'trailers', via: 'a' };
    const [reply] = await once(request(url, { headers }).end(), 'response');
    const received = await json(reply);
    expect(received).toMatchObject({ via: 'a', 'x-request-id': expect.any(String) });
    expect([received['x-hop'], received.te]).toEqual([undefined, undefined]);
  });

  it('passes back each cookie, and the length of what a HEAD leaves out', async () => {
    const url = await start((_, response) =>
      response.writeHead(200, { 'set-cookie': ['a=1', 'b=2'], 'content-length': 3 }).end('abc'),
    );
    const { headers } = await fetch(url, { method: 'HEAD' });
    expect([headers.getSetCookie(), headers.get('content-length')]).toEqual([['a=1', 'b=2'], '3']);
  });
});

describe('a long reply', () => {
  const long = randomBytes(20 * WHOLE_REPLY_BYTES);

  it('arrives whole', async () => {
    const url = await start((_, response) => response.end(long));
    expect(long.equals(Buffer.from(await (await fetch(url)).arrayBuffer()))).toBe(true);
  });

  it('reaches a slow reader from a part that hangs up after it, as one that is stopping does', async () => {
    let sending;
    const service = createServer((_, response) => {
      const headers = { connection: 'close', 'content-length': WHOLE_REPLY_BYTES + 2 };
      (sending = response).writeHead(200, headers).write(long.subarray(0, WHOLE_REPLY_BYTES + 1));
    });
    await once(service.listen(0, '127.0.0.1'), 'listening');
    const pool = new Pool(`http://127.0.0.1:${service.address().port}`);
    stop = () => Promise.all([pool.destroy(), service.close()]);
    const { body } = await exchange(pool, { method: 'GET', path: '/' });
    sending.end('.');
    await once(pool, 'disconnect');
    expect(await buffer(body)).toHaveLength(WHOLE_REPLY_BYTES + 2);
  });

  it('is never taken for whole when the service dies during it', async () => {
    let sending;
    const url = await start((_, response) => (sending = response).write(long));
    const reply = await fetch(url);
    sending.destroy();
    await expect(reply.arrayBuffer()).rejects.toThrow();
  });

  it('stops when its reader leaves', async () => {
    let sending;
    const url = await start((_, response) => (sending = response).write(long));
    await (await fetch(url)).body.cancel();
    await eventually(() => expect(sending.closed).toBe(true));
  });
});

it('turns away what a part could not answer in time, and takes more once it catches up', async () => {
  let held = [];
  const url = await start((_, response) => (held ? held.push(response) : response.end()));
  const waiting = Array.from({ length: MAX_REQUESTS_IN_HAND }, () => fetch(url));
  await eventually(() => expect(held.length).toBe(MAX_REQUESTS_IN_HAND));

  const refused = await fetch(url);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '2']);
  expect((await refused.json()).detail).toContain('très demandé');

  for (const response of held) response.end();
  held = null;
  expect((await Promise.all(waiting)).filter(({ ok }) => !ok)).toEqual([]);
  expect((await fetch(url)).status).toBe(200);
});
