import type { ResponseOf, Route } from '@belle-heure/contracts';

const TIMEOUT_MS = 120_000;
const LOOPBACK = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export function siteOrigin(given: string | undefined): string {
  const site = given || process.env.SITE_URL || `http://127.0.0.1:${process.env.PORT || 3000}`;
  if (URL.canParse(site) && /^https?:\/\//.test(site)) return new URL(site).origin;
  throw new Error(`The site must be an address such as https://www.example.org, not "${site}".`);
}

async function refusalOf(reply: Response): Promise<Error> {
  const problem = (await reply.json().catch(() => null)) as {
    detail?: string;
    problems?: string[];
  } | null;
  const reasons = (problem?.problems ?? []).map((reason) => `  - ${reason}`);
  const summary = `The site answered ${reply.status}: ${problem?.detail ?? reply.statusText}`;
  return new Error([summary, ...reasons].join('\n'));
}

/** Calls a running site with a remote's token. */
export class ReleasesClient {
  private readonly origin: string;
  private readonly token = process.env.RELEASE_TOKEN?.trim() ?? '';

  constructor(
    site: string | undefined,
    private readonly signal: AbortSignal,
  ) {
    this.origin = siteOrigin(site);
    if (!/^[\w-]+$/.test(this.token)) {
      throw new Error('Set RELEASE_TOKEN to a token from /admin/releases or `release token`.');
    }
    const { protocol, hostname } = new URL(this.origin);
    if (protocol === 'http:' && !LOOPBACK.test(hostname)) {
      throw new Error(
        `A token is sent only over https, or to this machine: not to ${this.origin}.`,
      );
    }
  }

  async call<R extends Route>(route: R, remote: string, body?: object): Promise<ResponseOf<R>> {
    const isFile = body instanceof Uint8Array;
    const type = isFile ? 'application/zip' : 'application/json';
    const path = route.path.replace(':remote', encodeURIComponent(remote));
    const reply = await fetch(this.origin + path, {
      method: route.method,
      headers: { authorization: `Bearer ${this.token}`, ...(body && { 'content-type': type }) },
      body: isFile ? body : body && JSON.stringify(body),
      redirect: 'manual',
      signal: AbortSignal.any([this.signal, AbortSignal.timeout(TIMEOUT_MS)]),
    }).catch(() => {
      throw new Error(`${this.origin} did not answer. Is the site running? --site names another.`);
    });
    if (!reply.ok) throw await refusalOf(reply);
    return (await reply.json()) as ResponseOf<R>;
  }
}
