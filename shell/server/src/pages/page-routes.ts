import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import type { FastifyInstance } from 'fastify';
import { constants } from 'node:zlib';
import { addIndexingRoutes } from '../indexing/indexing-routes';
import { RETRY_AFTER_SECONDS } from '../indexing/retry-after';
import { redirectFor } from './redirects';
import { renderPage, type PageSources } from './render-page';
import { addOverrideRoute, meetVisitor } from './visitor';

/** Every path that nothing else answers is a page, be it the 404 page. */
export async function addPageRoutes(server: FastifyInstance, sources: PageSources): Promise<void> {
  // In a scope of its own, since the assets are compressed at build time.
  await server.register(async (pages) => {
    await pages.register(compress, {
      encodings: ['br', 'gzip'],
      globalDecompression: false,
      brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } },
    });
    await pages.register(cookie);
    addIndexingRoutes(pages, sources);
    addOverrideRoute(pages, sources.settings);
    pages.get('/*', async (request, reply) => {
      const site = await sources.releases.current();
      const visitor = meetVisitor(request, reply, site, sources.settings);
      // A browser remembers a 301: only stable releases give one, and not for longer than a rollback.
      const moved = redirectFor(site, request.url);
      if (moved) return reply.header('cache-control', 'private, max-age=300').redirect(moved, 301);
      const { status, html } = await renderPage(request, sources, site, visitor);
      if (status === 503) reply.header('retry-after', RETRY_AFTER_SECONDS);
      return reply
        .code(status)
        .type('text/html; charset=utf-8')
        .header('cache-control', 'no-cache')
        .send(html);
    });
  });
}
