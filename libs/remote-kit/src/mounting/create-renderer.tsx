import type { RenderRequest, RenderResult } from '@belle-heure/contracts';
import { dehydrate, QueryClient } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { prerenderToNodeStream } from 'react-dom/static';
import { StaticRouter } from 'react-router';
import { createApi, type Transport } from '../api/create-api';
import { SITE_NAME, documentTitle, headTags, type PageMeta } from '../pages/head-tags';
import { RemoteRoot } from './remote-root';
import { serverShell } from './server-shell';

/** Shorter than the shell's time-out: a slow service is no reason to kill the process. */
const READ_TIMEOUT_MS = 2_000;

function serviceTransport({ services, headers }: RenderRequest): Transport {
  return (address, request) => {
    const origin = services[address.split('/')[2] ?? ''];
    if (!origin || request.method !== 'GET') throw new Error(`${address} cannot be read here.`);
    return fetch(new URL(address, origin), {
      ...request,
      headers: { ...request.headers, ...headers },
    });
  };
}

/** The whole HTML of a tree, once its data and lazy pages are there. Any error rejects. */
export async function renderToHtml(tree: ReactNode, identifierPrefix?: string): Promise<string> {
  const errors: unknown[] = [];
  const { prelude } = await prerenderToNodeStream(tree, {
    identifierPrefix,
    // React would move a large boundary into place with an inline script, which the CSP forbids.
    progressiveChunkSize: Infinity,
    onError: (error) => void errors.push(error),
  });
  if (errors.length > 0) throw errors[0];
  const chunks: Uint8Array[] = [];
  for await (const chunk of prelude) chunks.push(Buffer.from(chunk));
  return Buffer.concat(chunks).toString();
}

function HeadTags({ meta, request }: { meta: PageMeta; request: RenderRequest }): ReactNode {
  const tags = headTags(meta, new URL(request.origin).origin, request.url.replace(/\?.*/s, ''));
  return (
    <>
      <title>{documentTitle(meta.title)}</title>
      {tags.map(({ name: Tag, attributes, content }, index) => (
        <Tag
          key={index}
          {...attributes}
          dangerouslySetInnerHTML={content ? { __html: content } : undefined}
        />
      ))}
    </>
  );
}

/** The `render` function of a server bundle that shows these routes. */
export function createRenderer(
  AppRoutes: ComponentType,
): (request: RenderRequest) => Promise<RenderResult> {
  return async (request) => {
    let meta: PageMeta = { title: SITE_NAME };
    const queryClient = new QueryClient({
      defaultOptions: { queries: { retry: false, staleTime: Infinity, gcTime: Infinity } },
    });
    const host = {
      shell: serverShell,
      api: createApi(serviceTransport(request), READ_TIMEOUT_MS),
      collectMeta: (collected: PageMeta) => void (meta = collected),
    };
    const html = await renderToHtml(
      <StaticRouter location={request.url}>
        <RemoteRoot host={host} queryClient={queryClient} ownsPath={() => true}>
          <AppRoutes />
        </RemoteRoot>
      </StaticRouter>,
    );
    return {
      status: meta.status ?? 200,
      head: await renderToHtml(<HeadTags meta={meta} request={request} />),
      html,
      data: dehydrate(queryClient),
    };
  };
}
