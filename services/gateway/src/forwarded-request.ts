import { httpRefusal, REQUEST_ID_HEADER } from '@belle-heure/service-kit/process';
import type { FastifyRequest } from 'fastify';
import type { Dispatcher } from 'undici';

/** These describe one connection, and go no further. */
export const HOP_HEADERS = new Set([
  'connection',
  'keep-alive',
  'proxy-connection',
  'te',
  'trailer',
  'transfer-encoding',
  'upgrade',
]);
/** The gateway has answered these, or writes its own. */
const REPLACED_HEADERS = new Set(['content-length', 'expect', 'forwarded', 'host']);

/** A parent folder, in any spelling, or what reads as another host. */
const LEADS_ELSEWHERE = /^[^/]|^\/[/\\]|(?:[/\\]|%2f|%5c)(?:\.|%2e){2}/i;

export function forwardingHeaders(
  request: Pick<FastifyRequest, 'id' | 'ip' | 'host' | 'protocol'>,
): Record<string, string> {
  return {
    [REQUEST_ID_HEADER]: request.id,
    'x-forwarded-for': request.ip,
    'x-forwarded-host': request.host,
    'x-forwarded-proto': request.protocol,
  };
}

/** A visitor's request, as a part is to receive it. */
export function forwardedRequest(request: FastifyRequest): Dispatcher.DispatchOptions {
  const { method, url: path, headers: given } = request;
  if (LEADS_ELSEWHERE.test(path.split('?', 1)[0] ?? '')) throw httpRefusal(400);
  const named = given.connection?.toLowerCase().split(/\s*,\s*/) ?? [];
  const headers: typeof given = {};
  for (const name in given) {
    if (HOP_HEADERS.has(name) || REPLACED_HEADERS.has(name) || named.includes(name)) continue;
    headers[name] = given[name];
  }
  const body = request.body as Buffer | undefined;
  if (body) headers['content-type'] ??= 'application/octet-stream';
  return { method, path, body, headers: Object.assign(headers, forwardingHeaders(request)) };
}
