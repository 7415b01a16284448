import {
  MAX_PAGE,
  remoteFor,
  SITEMAP_SECTIONS,
  sitemapRoutes,
  type Page,
  type SitemapEntry,
  type SitemapSection,
} from '@belle-heure/contracts';
import { notFound, REQUEST_ID_HEADER, unavailable } from '@belle-heure/service-kit/process';
import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { ReleaseStore } from '../releases/release-store';
import type { ShellSettings } from '../settings';
import { FIXED_PAGES } from './fixed-pages';
import { RETRY_AFTER_SECONDS } from './retry-after';
import { sitemapIndexXml, sitemapXml } from './sitemap-xml';

const READ_TIMEOUT_MS = 10_000;

const sitemapParams = z.object({
  section: z.enum(SITEMAP_SECTIONS),
  page: z.coerce.number().int().min(1).max(MAX_PAGE),
});

function send(reply: FastifyReply, type: string, body: string): FastifyReply {
  return reply
    .type(`${type}; charset=utf-8`)
    .header('cache-control', 'public, max-age=3600')
    .send(body);
}

/** Every sitemap is at the root, since one may only list addresses below its own folder. */
export function addIndexingRoutes(
  server: FastifyInstance,
  { settings, releases }: { settings: ShellSettings; releases: ReleaseStore },
): void {
  const { origin } = new URL(settings.PUBLIC_URL);

  /** An outage is a 503: a shorter sitemap would tell crawlers that pages are gone. */
  async function readEntries(
    reply: FastifyReply,
    section: SitemapSection,
    page: number,
  ): Promise<Page<SitemapEntry>> {
    const { path, response } = sitemapRoutes.listSitemapEntries;
    const address = new URL(
      `${path.replace(':section', section)}?page=${page}`,
      settings.CATALOGUE_URL,
    );
    try {
      const answer = await fetch(address, {
        headers: { [REQUEST_ID_HEADER]: reply.request.id },
        signal: AbortSignal.timeout(READ_TIMEOUT_MS),
      });
      return response.parse(await answer.json());
    } catch (error) {
      reply.log.warn({ err: error, section }, 'sitemap entries could not be read');
      reply.header('retry-after', RETRY_AFTER_SECONDS);
      throw unavailable();
    }
  }

  // Private pages stay open to crawlers, which must fetch a page to see its noindex.
  server.get('/robots.txt', (_request, reply) =>
    send(
      reply,
      'text/plain',
      `User-agent: *\nDisallow: /auth/v1/\n\nSitemap: ${origin}/sitemap.xml\n`,
    ),
  );

  server.get('/sitemap.xml', async (_request, reply) => {
    const paths = ['/sitemap-pages.xml'];
    for (const section of SITEMAP_SECTIONS) {
      const { total, pageSize } = await readEntries(reply, section, 1);
      for (let page = 1; page <= Math.ceil(total / pageSize); page++) {
        paths.push(`/sitemap-${section}-${page}.xml`);
      }
    }
    return send(reply, 'application/xml', sitemapIndexXml(origin, paths));
  });

  server.get('/sitemap-pages.xml', async (_request, reply) => {
    const { remotes } = await releases.current();
    const served = FIXED_PAGES.filter((path) => remoteFor(remotes, path.replace(/\?.*/, '')));
    const entries = served.map((path) => ({ path, modifiedAt: null }));
    return send(reply, 'application/xml', sitemapXml(origin, entries));
  });

  server.get('/sitemap-:section(^[a-z]+)-:page(^\\d+).xml', async (request, reply) => {
    const file = sitemapParams.safeParse(request.params).data;
    const entries = file && (await readEntries(reply, file.section, file.page)).items;
    if (!entries?.length) throw notFound();
    return send(reply, 'application/xml', sitemapXml(origin, entries));
  });
}
