import {
  identityRoutes,
  type AuthSession,
  type RequestOf,
  type ResponseOf,
  type Route,
} from '@belle-heure/contracts';
import type { DemoTarget } from './target';

type Request<R extends Route> = Omit<Partial<RequestOf<R>>, 'headers'>;

/** One fictitious person, who uses the same routes as a real one. */
export class Caller {
  session?: AuthSession;

  constructor(private readonly urls: DemoTarget['urls']) {}

  async call<R extends Route>(route: R, request: Request<R>): Promise<ResponseOf<R>> {
    const { params = {}, query, body } = request as Record<string, Record<string, string>>;
    const { file } = request as { file?: Blob };
    const path = route.path.replace(/:(\w+)/g, (_, name: string) => params[name] ?? '');
    const service = path.startsWith('/api/') ? path.split('/')[2] : 'identity';
    const origin = this.urls[service as keyof DemoTarget['urls']];
    const reply = await fetch(`${origin}${path}?${new URLSearchParams(query).toString()}`, {
      method: route.method,
      headers: {
        'content-type': file ? 'application/octet-stream' : 'application/json',
        ...(this.session && { authorization: `Bearer ${this.session.access_token}` }),
      },
      body: file ?? JSON.stringify(body),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`Demo data: ${route.method} ${path} answered ${text}`);
    return (text === '' ? undefined : JSON.parse(text)) as ResponseOf<R>;
  }

  /** Needed after the clock has moved on, since access tokens are short-lived. */
  async refresh(): Promise<void> {
    this.session = await this.call(identityRoutes.token, {
      query: { grant_type: 'refresh_token' },
      body: { refresh_token: this.session?.refresh_token },
    });
  }
}
