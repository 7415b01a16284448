import { fastify, type FastifyInstance } from 'fastify';
import { StartupError } from '../process/settings';
import { measureServer } from './measure-server';
import type { Reading } from './reading';

/** Serves a server's metrics on a port of their own, to which the gateway has no route. */
export async function listenForScrapes(
  server: FastifyInstance,
  address: { host: string; port: number },
  readings: Reading[],
): Promise<void> {
  const registry = measureServer(server, readings);
  const listener = fastify({ forceCloseConnections: true });
  listener.get('/metrics', async (_request, reply) =>
    reply.type(registry.contentType).send(await registry.metrics()),
  );
  await listener.listen(address).catch(({ code }: NodeJS.ErrnoException) => {
    throw new StartupError(`The metrics' port ${address.port} cannot be used (${code}).`);
  });
  // It never keeps alive a process whose own server did not start.
  listener.server.unref();
  server.addHook('onClose', () => listener.close());
}
