import type { Route } from '@belle-heure/contracts';
import type { Request } from '../access/table';
import type { Account } from '../support/site-api';
import { Literal } from './values';

const PATIENCE_MS = 20_000;

type Fields = Record<string, unknown>;

/** A request whose parts may hold anything. */
export interface Draft {
  params: Fields;
  query: Fields;
  headers: Fields;
  body?: unknown;
  /** Sent in place of `body`. */
  file?: Uint8Array | string;
}

export interface Answer {
  status: number;
  type: string;
  text: string;
}

export function draftOf({ path }: Route, request: Request, as?: Account): Draft {
  const { at = [], query = {}, headers, file, withPassword } = request;
  const values = [at].flat();
  const names = path.match(/(?<=:)\w+/g) ?? [];
  return {
    params: Object.fromEntries(names.map((name, index) => [name, values[index]])),
    query,
    headers: { ...(as && { authorization: `Bearer ${as.token}` }), ...headers },
    body: withPassword ? { ...request.body, currentPassword: as?.password } : request.body,
    file,
  };
}

export function jsonOf(value: unknown): string {
  if (value instanceof Literal) return value.text;
  if (Array.isArray(value)) return `[${value.map(jsonOf).join()}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value ?? null);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${jsonOf(member)}`).join()}}`;
}

/** Half a surrogate pair goes as the three bytes that a lax encoder would give it. */
function encoded(value: unknown): string {
  if (value instanceof Literal) return value.text;
  const text = typeof value === 'string' ? value : jsonOf(value);
  return text
    .split(/\p{Cs}/u)
    .map(encodeURIComponent)
    .join('%ED%A0%BD');
}

/** What a header cannot carry goes percent-encoded. */
function headerOf(value: unknown): string {
  return typeof value === 'string' && /^[ -~\xa0-\xff]*$/.test(value) ? value : encoded(value);
}

const given = (fields: Fields): [string, unknown][] =>
  Object.entries(fields).filter(([, value]) => value !== undefined);

/** A list in the query repeats its key. No answer in time, or none at all, is status 0. */
export async function transmit({ method, path }: Route, draft: Draft): Promise<Answer> {
  const { params, query, headers, body, file } = draft;
  const search = given(query)
    .flatMap(([key, value]) => [value].flat().map((one) => `${key}=${encoded(one)}`))
    .join('&');
  const address = path.replace(/:(\w+)/g, (_, name: string) => encoded(params[name]));
  try {
    const response = await fetch(`${process.env.E2E_BASE_URL}${address}${search && '?'}${search}`, {
      method,
      redirect: 'manual',
      signal: AbortSignal.timeout(PATIENCE_MS),
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...Object.fromEntries(given(headers).map(([name, value]) => [name, headerOf(value)])),
      },
      body: (file as BodyInit | undefined) ?? (body === undefined ? undefined : jsonOf(body)),
    });
    const type = response.headers.get('content-type') ?? '';
    return { status: response.status, type, text: await response.text() };
  } catch (error) {
    return { status: 0, type: '', text: String((error as Error).cause ?? error) };
  }
}
