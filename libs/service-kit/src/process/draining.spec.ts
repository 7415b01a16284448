import { once } from 'node:events';
import { Agent, get } from 'node:http';
import { drain } from './draining';
import { addHealthRoutes } from './health';
import { createHttpServer, listen } from './http-server';
import { createLogger } from './logger';

it('goes on serving while it drains, but fails its checks and keeps no connection', async () => {
  const server = createHttpServer(createLogger('sample', { LOG_LEVEL: 'silent' }));
  addHealthRoutes(server);
  server.get('/work', () => 'done');
  const port = await listen(server, { HOST: '127.0.0.1', PORT: 0 });
  const agent = new Agent({ keepAlive: true });
  const ask = async (path) => {
    const [reply] = await once(get({ host: '127.0.0.1', port, path, agent }), 'response');
    return `${reply.resume().statusCode} ${reply.headers.connection}`;
  };
  const askAll = () => Promise.all(['/work', '/healthz', '/readyz'].map(ask));

  try {
    expect(await askAll()).toEqual(Array(3).fill('200 keep-alive'));
    await drain({ DRAIN_SECONDS: '0' });
    expect(await askAll()).toEqual(['200 close', '503 close', '503 close']);
  } finally {
    await server.close();
  }
});
