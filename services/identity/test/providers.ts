import { linkedIdentityRoutes as routes } from '@belle-heure/contracts';
import { TEST_ORIGIN } from '@belle-heure/testing';
import { OidcStandIn } from '@belle-heure/testing/oidc';
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { bearer, identityUnderTest, newEmail } from './identity';

export const APP_URL = 'https://app.test/retour';

export const newVisitor = (claims = {}) => ({
  sub: randomUUID(),
  email: newEmail(),
  email_verified: true,
  ...claims,
});

export function newDeparture(provider, more = {}) {
  const verifier = randomBytes(32).toString('base64url');
  const code_challenge = createHash('sha256').update(verifier).digest('base64url');
  return { verifier, query: { provider, code_challenge, code_challenge_method: 's256', ...more } };
}

/** Identity with two working providers, and a third that is always down. */
export function identityWithProviders() {
  const google = new OidcStandIn('google', 'Google');
  const other = new OidcStandIn('other', 'Autre', false);
  const broken = Object.assign(new OidcStandIn('broken', 'Panne'), { down: true });
  const standIns = [google, other, broken];
  const settings = { AUTH_REDIRECT_URLS: APP_URL };
  beforeAll(async () => {
    const entries = await Promise.all(standIns.map((standIn) => standIn.start()));
    settings.OIDC_PROVIDERS = JSON.stringify(entries);
    for (const standIn of standIns) standIn.serve(TEST_ORIGIN);
  });
  afterAll(() => standIns.forEach((standIn) => standIn.stop()));
  const underTest = identityUnderTest(settings);
  const { identity, token } = underTest;

  /** Where identity sends a browser that opens one of the site's addresses. */
  async function follow(address, headers = {}) {
    const { pathname, search } = new URL(address, TEST_ORIGIN);
    const reply = await fetch(identity.url + pathname + search, { headers, redirect: 'manual' });
    expect(reply.status).toBe(302);
    return new URL(reply.headers.get('location'));
  }
  const authorize = (query) => follow(`${routes.authorize.path}?${new URLSearchParams(query)}`);

  /** A trip up to its code: to sign in, or to link if a session is given. */
  async function travel(standIn, visitor, session) {
    const { query, verifier } = newDeparture(standIn.id);
    const linking = { query: { ...query, skip_http_redirect: 'true' } };
    const address = session
      ? (await identity.ok(routes.authorizeLink, { ...linking, as: bearer(session) })).url
      : await authorize(query);
    standIn.visitor = visitor;
    const back = await follow(await standIn.visit(address));
    return { auth_code: back.searchParams.get('code'), code_verifier: verifier };
  }
  const arrive = async (...trip) => token('pkce', await travel(...trip));

  return { ...underTest, google, other, follow, authorize, travel, arrive };
}
