import { createHttpServer, createLogger, listen } from '@belle-heure/service-kit/process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { bufferBodies, forwardTo } from './proxy';
import { retryDelay } from './retries';

let stop;

/** A gateway in front of a service whose first `losses` requests lose their connection. */
async function start(losses) {
  const seen = [];
  const service = createServer(({ method, socket }, response) => {
    if (seen.push(method) <= losses) socket.destroy();
    else response.setHeader('connection', 'close').end();
  });
  await once(service.listen(0, '127.0.0.1'), 'listening');
  const gateway = createHttpServer(createLogger('gateway', { LOG_LEVEL: 'silent' }));
  bufferBodies(gateway);
  const url = `http://127.0.0.1:${service.address().port}`;
  await forwardTo(gateway, { name: 'sample', url, prefixes: ['/api/sample'] });
  const port = await listen(gateway, { HOST: '127.0.0.1', PORT: 0 });
  stop = () => Promise.all([gateway.close(), service.close()]);
  const send = (method) => fetch(`http://127.0.0.1:${port}/api/sample/things`, { method });
  return { send, seen };
}

afterEach(() => stop?.());

it.each([
  { method: 'GET', losses: 2, status: 200, sent: 3 },
  { method: 'GET', losses: 9, status: 503, sent: 3 },
  { method: 'POST', losses: 1, status: 503, sent: 1 },
])('sends a $method $sent time(s) when $losses would be cut off', async (expected) => {
  const { send, seen } = await start(expected.losses);
  expect((await send(expected.method)).status).toBe(expected.status);
  expect(seen).toHaveLength(expected.sent);
});

it('keeps a visitor’s connection when the service closes its own', async () => {
  const { send } = await start(0);
  expect((await send('GET')).headers.get('connection')).toBe('keep-alive');
});

it('sends a write again when no replica took the connection', () => {
  const refused = Object.assign(new Error(), { code: 'ECONNREFUSED' });
  const retried = [0, 1, 2].map((attempt) => retryDelay('POST', refused, attempt) !== null);
  expect(retried).toEqual([true, true, false]);
});
