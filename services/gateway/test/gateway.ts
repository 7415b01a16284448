import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { startGateway } from '../src/gateway';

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

/** A gateway in front of parts that echo, all stopped after the test. */
export async function start(settings = {}) {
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
