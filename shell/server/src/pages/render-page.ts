import {
  isEnvCheck,
  remoteFor,
  type FrameHtml,
  type FrameRequest,
  type Release,
  type RenderRequest,
  type RenderResult,
  type SiteSettings,
} from '@belle-heure/contracts';
import { REQUEST_ID_HEADER } from '@belle-heure/service-kit/process';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { buildIdOf, registryOf, type ReleaseStore } from '../releases/release-store';
import type { Renderers } from '../rendering/renderers';
import type { ShellSettings } from '../settings';
import { documentHtml } from './document';

export interface PageSources {
  settings: ShellSettings;
  releases: ReleaseStore;
  renderers: Renderers;
}

const frameSchema: z.ZodType<FrameHtml> = z.object({
  header: z.string(),
  notice: z.string(),
  footer: z.string(),
});

const resultSchema: z.ZodType<RenderResult> = z.object({
  status: z.int().min(200).max(599),
  head: z.string(),
  html: z.string(),
  data: z.unknown(),
});

/** A public page that could not be rendered must not be indexed as an empty one. */
function statusWithoutPage(remote: Release | undefined, ownPage: boolean): number {
  if (!remote) return ownPage ? 200 : 404;
  return remote.serverBundle ? 503 : 200;
}

export async function renderPage(
  { url, id, log }: FastifyRequest,
  { settings, releases, renderers }: PageSources,
): Promise<{ status: number; html: string }> {
  /** Whatever goes wrong, the browser can still render that part itself. */
  async function render<Result>(
    release: Release | undefined,
    request: FrameRequest | RenderRequest,
    schema: z.ZodType<Result>,
  ): Promise<Result | undefined> {
    try {
      return release && schema.optional().parse(await renderers.render(release, request));
    } catch (error) {
      log.warn({ err: error, release: release?.name }, 'server rendering failed');
      return undefined;
    }
  }

  const site = await releases.current();
  const pathname = url.replace(/\?.*/s, '');
  const remote = remoteFor(site.remotes, pathname);
  const ownPage = isEnvCheck(pathname);
  const siteSettings: SiteSettings = { registry: registryOf(site), demoData: settings.DEMO_DATA };
  const request: RenderRequest = {
    url,
    origin: settings.PUBLIC_URL,
    services: { catalogue: settings.CATALOGUE_URL, booking: settings.BOOKING_URL },
    headers: { [REQUEST_ID_HEADER]: id },
  };
  const [frame, page] = await Promise.all([
    render(site.shell, { url, ...siteSettings }, frameSchema),
    render(remote, request, resultSchema),
  ]);

  const data = {
    ...siteSettings,
    serverRendered: page && { data: page.data },
    buildId: settings.LIVE_RELOAD ? buildIdOf(site) : undefined,
  };
  return {
    status: page?.status ?? statusWithoutPage(remote, ownPage),
    html: documentHtml({ shell: site.shell, remote, ownPage, frame, page, data }),
  };
}
