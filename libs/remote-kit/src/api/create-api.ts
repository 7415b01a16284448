import type { ApiRoutes, RequestOf, ResponseOf } from '@belle-heure/contracts';
import { ApiError, errorFrom, networkError } from './api-error';

const DEFAULT_TIMEOUT_MS = 20_000;
/** A phone's photo, over a phone's connection. The gateway gives up first, and says why. */
const FILE_TIMEOUT_MS = 120_000;

type OptionalKeys<Parts> = {
  [Part in keyof Parts]: Record<never, never> extends Parts[Part] ? Part : never;
}[keyof Parts];

/** A part of a request may be left out when all of its fields may. */
type Options<Parts> = Omit<Parts, OptionalKeys<Parts>> &
  Partial<Pick<Parts, OptionalKeys<Parts>>> & { signal?: AbortSignal };

export type ApiOptions<Key extends keyof ApiRoutes> = Options<RequestOf<ApiRoutes[Key]>>;
export type ApiResponse<Key extends keyof ApiRoutes> = ResponseOf<ApiRoutes[Key]>;

export type Api = <Key extends keyof ApiRoutes>(
  route: Key,
  ...options: Record<never, never> extends ApiOptions<Key>
    ? [options?: ApiOptions<Key>]
    : [options: ApiOptions<Key>]
) => Promise<ApiResponse<Key>>;

type Fields = Record<string, string | number | boolean | string[] | null | undefined>;

interface AnyOptions {
  params?: Fields;
  query?: Fields;
  headers?: Fields;
  body?: unknown;
  file?: Blob;
  signal?: AbortSignal;
}

/** Carries a request to the server: it adds what the caller has no business knowing. */
export type Transport = (
  address: string,
  request: RequestInit & { headers: Record<string, string> },
) => Promise<Response>;

function filledIn(fields: Fields = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(fields)
      .map(([name, value]) => [name, String(value ?? '')] as const)
      .filter(([, value]) => value !== ''),
  );
}

function addressOf(path: string, { params = {}, query }: AnyOptions): string {
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(String(params[name])),
  );
  const search = new URLSearchParams(filledIn(query)).toString();
  return search === '' ? filled : `${filled}?${search}`;
}

export function createApi(transport: Transport, timeoutMs = DEFAULT_TIMEOUT_MS): Api {
  async function call(route: string, options: AnyOptions = {}): Promise<unknown> {
    const [method = '', path = ''] = route.split(' ');
    const { body, file, signal } = options;
    const headers = filledIn(options.headers);
    if (body !== undefined) headers['content-type'] = 'application/json';
    if (file) headers['content-type'] = 'application/octet-stream';

    const controller = new AbortController();
    const abort = (): void => controller.abort();
    let timer = setTimeout(abort, file ? FILE_TIMEOUT_MS : timeoutMs);
    signal?.addEventListener('abort', abort);
    try {
      signal?.throwIfAborted();
      const response = await transport(addressOf(path, options), {
        method,
        headers,
        body: body === undefined ? file : JSON.stringify(body),
        signal: controller.signal,
      });
      if (!response.ok) throw await errorFrom(response);
      if (response.headers.has('content-disposition')) {
        clearTimeout(timer);
        timer = setTimeout(abort, FILE_TIMEOUT_MS);
        return new Uint8Array(await response.arrayBuffer());
      }
      return response.status === 204 ? undefined : await response.json();
    } catch (error) {
      signal?.throwIfAborted();
      throw error instanceof ApiError ? error : networkError();
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', abort);
    }
  }
  return call as Api;
}
