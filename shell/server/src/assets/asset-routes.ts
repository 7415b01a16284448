import { BUILD_ID_PATH, releaseNameSchema, releaseVersionSchema } from '@belle-heure/contracts';
import { notFound, unavailable } from '@belle-heure/service-kit/process';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { resolve } from 'node:path';
import { z } from 'zod';
import { buildIdOf, type ReleaseStore } from '../releases/release-store';
import type { ShellSettings } from '../settings';

const assetParams = z.object({
  name: releaseNameSchema,
  version: releaseVersionSchema,
  file: z.string().regex(/^[\w-][\w.-]*$/),
});

/** A release's public files never change, so browsers keep them for good. */
export async function addAssetRoutes(
  server: FastifyInstance,
  releases: ReleaseStore,
  { LIVE_RELOAD }: Pick<ShellSettings, 'LIVE_RELOAD'>,
): Promise<void> {
  await server.register(fastifyStatic, {
    serve: false,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });

  server.get('/assets/:name/:version/:file', async (request, reply) => {
    const asset = assetParams.safeParse(request.params).data;
    if (!asset) throw notFound();
    const folder = await releases.folderOf(asset.name, asset.version).catch((err: unknown) => {
      request.log.warn({ err }, 'could not fetch a release');
      throw unavailable();
    });
    if (!folder) throw notFound();
    reply.header('vary', 'accept-encoding');
    // Opened as a page, a file runs nothing in the site's name.
    reply.header(
      'content-security-policy',
      "sandbox; default-src 'none'; style-src 'unsafe-inline'",
    );
    return reply.sendFile(asset.file, resolve(folder, 'public'));
  });

  server.get('/assets/*', () => {
    throw notFound();
  });

  if (LIVE_RELOAD) {
    server.get(BUILD_ID_PATH, { logLevel: 'warn' }, async (_request, reply) => {
      reply.header('cache-control', 'no-store');
      return buildIdOf(await releases.current());
    });
  }
}
