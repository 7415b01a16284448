import { ApiError, sendError } from '@belle-heure/service-kit/process';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { createHash } from 'node:crypto';

const RETRY_SECONDS = 30;

/** Written out, since the site's stylesheet comes from the server that is not answering. */
const STYLE = `
  body { margin: 0; background: #faf7f2; color: #221c1f; font: 1.0625rem/1.6 system-ui, sans-serif; }
  main { max-width: 30rem; margin: 20vh auto 0; padding: 0 1.25rem; text-align: center; text-wrap: balance; }
  h1 { color: #7a2e4d; font: 600 2rem Georgia, serif; }
  a { display: inline-block; padding: 0.625rem 1.5rem; border-radius: 2rem; }
  a { background: #7a2e4d; color: #fff; font-weight: 600; text-decoration: none; }`;

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');
const POLICY = `default-src 'none'; img-src data:; style-src 'sha256-${STYLE_HASH}'; frame-ancestors 'none'`;

function pageSaying(message: string): string {
  return `<!doctype html>
<html lang="fr">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Un instant | Belle Heure</title>
<link rel="icon" href="data:,">
<style>${STYLE}</style>
<main><h1>Belle Heure</h1><p>${message}</p><a href="">Réessayer</a></main>
</html>`;
}

/** Someone who asked for a page is told of an outage or a rate limit by a page. */
export function sendErrorOrPage(
  error: unknown,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const wantsPage =
    request.routeOptions.config.upstream === 'shell' &&
    request.headers.accept?.includes('text/html');
  if (!wantsPage || !(error instanceof ApiError) || ![429, 503].includes(error.status)) {
    return sendError(error, request, reply);
  }
  if (!reply.hasHeader('retry-after')) reply.header('retry-after', RETRY_SECONDS);
  reply
    .code(error.status)
    .headers({ 'cache-control': 'no-store', 'content-security-policy': POLICY })
    .type('text/html; charset=utf-8')
    .send(pageSaying(error.message));
}
