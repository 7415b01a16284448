import {
  isEnvCheck,
  remoteFor,
  type FrameHtml,
  type FrameRequest,
  type PageData,
  type Release,
  type RenderRequest,
  type RenderResult,
  type SiteSettings,
} from '@belle-heure/contracts';
import { REQUEST_ID_HEADER } from '@belle-heure/service-kit/process';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { buildIdOf, registryOf, type ReleaseStore, type Site } from '../releases/release-store';
import { BundleFault } from '../rendering/render-process';
import type { Renderers } from '../rendering/renderers';
import type { ShellSettings } from '../settings';
import { documentHtml } from './document';
import type { Visitor } from './visitor';

export interface PageSources {
  settings: ShellSettings;
  releases: ReleaseStore;
  renderers: Renderers;
}

interface Page {
  status: number;
  html: string;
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

/** `replaced` is given when a canary gave no page, and the stable release is tried instead. */
export async function renderPage(
  http: FastifyRequest,
  sources: PageSources,
  site: Site,
  { remotes, overridePort }: Visitor,
  replaced?: { fault: PageData['serverFault'] },
): Promise<Page> {
  const { url, id, log } = http;
  const { settings, renderers } = sources;
  const faulty = new Set<Release | undefined>();

  /** Whatever goes wrong, the browser can still render that part itself. */
  async function render<Result>(
    release: Release | undefined,
    request: FrameRequest | RenderRequest,
    schema: z.ZodType<Result>,
  ): Promise<Result | undefined> {
    // Only the browser knows which remote it overrides, and with what routes.
    if (!release || overridePort) return undefined;
    try {
      return schema.optional().parse(await renderers.render(release, request));
    } catch (err) {
      if (err instanceof BundleFault || err instanceof z.ZodError) faulty.add(release);
      log.warn({ err, release: release.name, version: release.version }, 'server rendering failed');
      return undefined;
    }
  }

  const pathname = url.replace(/\?.*/s, '');
  const remote = overridePort ? undefined : remoteFor(remotes, pathname);
  const ownPage = isEnvCheck(pathname) || overridePort !== undefined;
  const registry = registryOf(remotes, site);
  const siteSettings: SiteSettings = { registry, demoData: settings.DEMO_DATA, overridePort };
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

  const entry = remote && remoteFor(registry.remotes, pathname);
  const fault =
    entry && faulty.has(remote)
      ? { name: entry.name, version: entry.version, canary: entry.canary }
      : undefined;
  if (entry?.canary && remote?.serverBundle && !page && !replaced) {
    const stable = site.remotes.filter(({ name }) => name === entry.name);
    const others = remotes.filter((release) => release !== remote);
    return renderPage(http, sources, site, { remotes: [...others, ...stable] }, { fault });
  }

  const data: PageData = {
    ...siteSettings,
    serverRendered: page && { data: page.data },
    // A page that breaks the stable release too is not the canary's fault.
    serverFault: fault ?? replaced?.fault,
    buildId: settings.LIVE_RELOAD ? buildIdOf(site) : undefined,
  };
  return {
    status: page?.status ?? statusWithoutPage(remote, ownPage),
    html: documentHtml({ shell: site.shell, remote, ownPage, frame, page, data }),
  };
}
