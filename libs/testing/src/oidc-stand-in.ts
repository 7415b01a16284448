import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import Provider, { type Adapter, type AdapterPayload } from 'oidc-provider';

export type Visitor = { sub: string; email?: string; email_verified?: boolean };

const CLIENT = { clientId: 'belle-heure', clientSecret: 'a secret for tests' };
const LIFETIMES = { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 };

const consentPage = (path: string): string =>
  `<!doctype html><html lang="fr"><title>Fournisseur d’essai</title><link rel="icon" href="data:,">
  <a href="${path}?allow">Autoriser</a> <a href="${path}?decline">Refuser</a>`;

/** The library's own store would do, but warns each time that it is used. */
function memoryStore(): Adapter {
  const stored = new Map<string, AdapterPayload>();
  const findBy = (matches: (payload: AdapterPayload) => boolean) =>
    Promise.resolve([...stored.values()].find(matches));
  const forget = (id: string): Promise<void> => Promise.resolve(void stored.delete(id));
  return {
    upsert: (id, payload) => Promise.resolve(void stored.set(id, payload)),
    find: (id) => Promise.resolve(stored.get(id)),
    findByUid: (uid) => findBy((payload) => payload.uid === uid),
    findByUserCode: (code) => findBy((payload) => payload.userCode === code),
    consume: forget,
    destroy: forget,
    revokeByGrantId: () => Promise.resolve(),
  };
}

/** A real OpenID Connect provider on loopback, whose page lets `visitor` allow or decline. */
export class OidcStandIn {
  visitor: Visitor = { sub: 'nobody' };
  issuer = '';
  /** While true, it answers everything with a 503. */
  down = false;
  private readonly server = createServer();

  constructor(
    readonly id: string,
    readonly name: string,
    /** Google puts the address in the ID token. The standard leaves it to the userinfo route. */
    private readonly emailInIdToken = true,
  ) {}

  /** Gives its entry for OIDC_PROVIDERS. */
  async start(): Promise<Record<'id' | 'name' | 'issuer' | keyof typeof CLIENT, string>> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    this.issuer = `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
    return { id: this.id, name: this.name, issuer: this.issuer, ...CLIENT };
  }

  /** Apart from `start`, since a site's address may be known only once it has its settings. */
  serve(siteUrl: string): void {
    const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
    const provider = new Provider(this.issuer, {
      clients: [
        {
          client_id: CLIENT.clientId,
          client_secret: CLIENT.clientSecret,
          redirect_uris: [`${siteUrl}/auth/v1/callback`],
        },
      ],
      adapter: memoryStore,
      jwks: { keys: [privateKey.export({ format: 'jwk' })] },
      cookies: { keys: [randomUUID()] },
      claims: { email: ['email', 'email_verified'] },
      conformIdTokenClaims: !this.emailInIdToken,
      features: { devInteractions: { enabled: false } },
      pkce: { required: () => true },
      ttl: LIFETIMES,
      findAccount: (_context, accountId) => ({ accountId, claims: () => this.visitor }),
      // No earlier consent is remembered, so its page always shows.
      loadExistingGrant: ({ oidc }) =>
        oidc.provider.Grant.find(oidc.result?.consent?.grantId ?? ''),
    });
    const answer = provider.callback();
    this.server.on('request', (request, response) => {
      if (this.down) response.writeHead(503).end();
      else if (!request.url?.startsWith('/interaction/')) void answer(request, response);
      else void this.interact(provider, request, response);
    });
  }

  stop(): void {
    this.server.close().closeAllConnections();
  }

  /** Plays a browser from an authorization address, and gives the one that it is sent back to. */
  async visit(address: string, choice: 'allow' | 'decline' = 'allow'): Promise<URL> {
    const cookies = new Set<string>();
    let url = new URL(address);
    while (url.origin === this.issuer) {
      if (url.pathname.startsWith('/interaction/')) url.search = choice;
      const headers = { cookie: [...cookies].join('; ') };
      const reply = await fetch(url, { headers, redirect: 'manual' });
      for (const cookie of reply.headers.getSetCookie()) cookies.add(cookie.replace(/;.*/, ''));
      const location = reply.headers.get('location');
      if (!location) throw new Error(`The provider stopped at: ${await reply.text()}`);
      url = new URL(location, url);
    }
    return url;
  }

  private async interact(
    provider: Provider,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<void> {
    const { pathname, search } = new URL(request.url ?? '', this.issuer);
    if (search === '') {
      response.setHeader('content-type', 'text/html; charset=utf-8').end(consentPage(pathname));
    } else if (search === '?decline') {
      await provider.interactionFinished(request, response, { error: 'access_denied' });
    } else {
      const accountId = this.visitor.sub;
      const grant = new provider.Grant({ accountId, clientId: CLIENT.clientId });
      grant.addOIDCScope('openid email');
      const result = { login: { accountId }, consent: { grantId: await grant.save() } };
      await provider.interactionFinished(request, response, result);
    }
  }
}
