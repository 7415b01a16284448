import {
  authErrorSchema,
  problemSchema,
  successStatus,
  type ResponseOf,
  type Route,
} from '@belle-heure/contracts';

/** Untyped on purpose: tests send wrong input too. */
export interface TestRequest {
  params?: Record<string, unknown>;
  query?: Record<string, unknown>;
  headers?: Record<string, string>;
  body?: unknown;
  file?: Uint8Array;
  as?: { token: string };
}

export interface TestReply {
  status: number;
  headers: Headers;
  body: unknown;
  /** Of an error, in either protocol. */
  code?: string;
}

const CODES_OF_ANY_ROUTE =
  /^(validation_failed|bad_json|not_found|no_authorization|bad_jwt|forbidden|insufficient_aal|session_not_found|payload_too_large|uri_too_long|service_unavailable|internal_error)$/;

function codeOf(route: Route, status: number, body: unknown): string {
  const code = route.path.startsWith('/auth/')
    ? authErrorSchema.parse(body).error_code
    : problemSchema.parse(body).code;
  if (!CODES_OF_ANY_ROUTE.test(code) && !route.errors?.[status]?.includes(code)) {
    throw new Error(`${route.path} answered ${status} ${code}, which its contract doesn't list.`);
  }
  return code;
}

async function bodyOf({ download }: Route, reply: Response): Promise<unknown> {
  if (reply.status === 204) return undefined;
  return download && reply.ok ? Buffer.from(await reply.arrayBuffer()) : reply.json();
}

/** Calls routes over HTTP, and fails when a reply departs from its contract. */
export class HttpClient {
  url = '';

  async call(route: Route, request: TestRequest = {}): Promise<TestReply> {
    const { params = {}, query = {}, headers, body, file, as } = request;
    const text = (value: unknown): string =>
      typeof value === 'string' ? value : JSON.stringify(value);
    const path = route.path.replace(/:(\w+)/g, (_, name: string) =>
      encodeURIComponent(text(params[name])),
    );
    const search = new URLSearchParams();
    for (const [name, value] of Object.entries(query)) {
      if (value !== undefined) search.set(name, text(value));
    }
    const reply = await fetch(`${this.url}${path}?${search.toString()}`, {
      method: route.method,
      headers: {
        ...(body !== undefined && { 'content-type': 'application/json' }),
        ...(as && { authorization: `Bearer ${as.token}` }),
        ...headers,
      },
      body: file ? new Uint8Array(file) : JSON.stringify(body),
    });
    const received = await bodyOf(route, reply);
    const answer = { status: reply.status, headers: reply.headers, body: received };
    if (!reply.ok) return { ...answer, code: codeOf(route, reply.status, received) };
    route.response?.parse(received);
    return answer;
  }

  /** The body of a call that must succeed. */
  async ok<R extends Route>(route: R, request?: TestRequest): Promise<ResponseOf<R>> {
    const { status, body } = await this.call(route, request);
    if (status !== successStatus(route)) {
      throw new Error(`${route.method} ${route.path} answered ${status}: ${JSON.stringify(body)}`);
    }
    return body as ResponseOf<R>;
  }
}
