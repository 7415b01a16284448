import { OVERRIDE_ENTRY_PATH, overrideOrigin, registryEntryOf } from '@belle-heure/contracts';
import { readRelease } from '@belle-heure/release-archive';
import fastifyStatic from '@fastify/static';
import { fastify, type FastifyInstance } from 'fastify';
import type { AddressInfo } from 'node:net';

interface Options {
  /** The build's output folder, which is read at each request. */
  output: string;
  port: number;
  /** The only site whose pages may read these files. */
  site: string;
}

/** Serves a remote's latest build to the pages of a site, on this machine alone. */
export async function serveOverride(options: Options): Promise<[FastifyInstance, port: number]> {
  const { output, site } = options;
  const server = fastify({ forceCloseConnections: true });
  const port = (): number => (server.server.address() as AddressInfo).port;
  await server.register(fastifyStatic, { root: output, serve: false });
  server.addHook('onRequest', (_request, reply, done) => {
    reply.headers({ 'access-control-allow-origin': site, 'cache-control': 'no-cache' });
    done();
  });
  server.get(OVERRIDE_ENTRY_PATH, () =>
    registryEntryOf(readRelease(output), overrideOrigin(port())),
  );
  server.get<{ Params: { version: string; file: string } }>(
    '/assets/:name/:version/:file',
    ({ params }, reply) => reply.sendFile(`${params.version}/public/${params.file}`),
  );
  await server.listen({ host: '127.0.0.1', port: options.port }).catch(() => {
    throw new Error(`Port ${options.port} is in use: choose another with --port.`);
  });
  return [server, port()];
}
