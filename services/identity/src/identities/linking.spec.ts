import { identityRoutes, linkedIdentityRoutes as routes } from '@belle-heure/contracts';
import { itOnPostgres } from '@belle-heure/testing';
import { GoTrueClient } from '@supabase/auth-js';
import { decodeJwt } from 'jose';
import { TOTP } from 'otpauth';
import { bearer, newEmail, PASSWORD } from '../../test/identity';
import { identityWithProviders, newDeparture, newVisitor } from '../../test/providers';

const { identity, google, other, signUp, refresh, token, follow, travel, arrive } =
  identityWithProviders();

const newSession = async () => (await signUp()).body;
const unlink = (session, { identity_id: id }) =>
  identity.call(routes.unlinkIdentity, { as: bearer(session), params: { id } });
const waysInto = async (session) =>
  (await identity.ok(identityRoutes.getUser, { as: bearer(session) })).app_metadata.providers;
const askToLink = (session, provider) =>
  identity.call(routes.authorizeLink, {
    as: bearer(session),
    query: newDeparture(provider, { skip_http_redirect: 'true' }).query,
  });

describe('linking', () => {
  it('adds a way in under any address, takes it away, and tells the account of both', async () => {
    const [session, visitor] = [await newSession(), newVisitor({ email_verified: false })];
    const { body: linked } = await arrive(google, visitor, session);
    expect(decodeJwt(linked.access_token).session_id).toBe(
      decodeJwt(session.access_token).session_id,
    );
    expect(linked.user).toMatchObject({ email: session.user.email, email_confirmed_at: null });
    expect((await arrive(google, visitor)).body.user.id).toBe(session.user.id);

    expect((await unlink(session, linked.user.identities[1])).body).toEqual({});
    expect((await arrive(google, visitor)).body.user.id).not.toBe(session.user.id);
    const notices = await identity.publishedTo('identity.security.changed', session.user.email);
    expect(notices.map(({ change }) => change)).toEqual(['identity_linked', 'identity_unlinked']);
  });

  it('redirects unless asked not to, and says when the provider is down', async () => {
    const session = await newSession();
    const query = new URLSearchParams(newDeparture('google').query);
    const headers = { authorization: `Bearer ${session.access_token}` };
    const address = await follow(`${routes.authorizeLink.path}?${query}`, headers);
    expect(address.origin).toBe(google.issuer);
    expect((await askToLink(session, 'broken')).code).toBe('provider_unavailable');
  });

  it('takes a recent sign-in, or else the password', async () => {
    const first = await newSession();
    identity.setClock('2027-03-01T08:00:00Z');
    const { body: session } = await refresh(first);
    expect((await askToLink(session, 'google')).code).toBe('reauthentication_needed');
    const codeChallenge = newDeparture('google').query.code_challenge;
    const begin = (currentPassword) =>
      identity.call(routes.beginLink, {
        as: bearer(session),
        body: { provider: 'google', codeChallenge, currentPassword },
      });
    expect((await begin(undefined)).code).toBe('reauthentication_needed');
    expect((await begin('Pas le bon')).code).toBe('wrong_password');
    expect((await begin(PASSWORD)).body.url).toContain(google.issuer);
  });

  it('gives an identity to one account, and an account one identity of each provider', async () => {
    const [first, second, visitor] = [await newSession(), await newSession(), newVisitor()];
    await arrive(google, visitor, first);
    expect((await arrive(google, visitor, second)).body).toMatchObject({
      error_code: 'identity_already_exists',
      msg: 'Ce compte Google est déjà associé à un autre compte Belle Heure.',
    });
    expect(await waysInto(second)).toEqual(['email']);
    expect((await askToLink(first, 'google')).code).toBe('identity_already_exists');
  });

  it('cannot be finished by another browser, nor after signing out', async () => {
    const session = await newSession();
    const passedOn = await travel(google, newVisitor(), session);
    expect(await waysInto(session)).toEqual(['email']);
    const code_verifier = newDeparture('google').verifier;
    expect((await token('pkce', { ...passedOn, code_verifier })).code).toBe('bad_code_verifier');
    expect(await waysInto(session)).toEqual(['email']);

    const abandoned = await travel(google, newVisitor(), session);
    await identity.ok(identityRoutes.signOut, { as: bearer(session) });
    expect((await token('pkce', abandoned)).code).toBe('flow_state_not_found');
    expect((await askToLink(session, 'google')).code).toBe('session_not_found');
  });
});

describe('unlinking', () => {
  it('keeps the last way in, the password, and what is someone else’s', async () => {
    const { body: bare } = await arrive(google, newVisitor());
    const [only] = bare.user.identities;
    expect((await unlink(bare, only)).code).toBe('single_identity_not_deletable');

    const session = await newSession();
    const [password] = session.user.identities;
    expect((await unlink(session, only)).status).toBe(404);
    expect((await unlink(session, password)).code).toBe('single_identity_not_deletable');
    await arrive(google, newVisitor(), session);
    expect((await unlink(session, password)).code).toBe('email_identity_not_deletable');
  });

  it('does not count a provider that the site no longer offers as a way in', async () => {
    const { body: first } = await arrive(google, newVisitor());
    const [offered, dropped] = (await arrive(other, newVisitor(), first)).body.user.identities;
    await identity.sql(`UPDATE identity.linked_identity SET issuer = 'gone' WHERE id = $1`, [
      dropped.identity_id,
    ]);
    expect((await unlink(first, offered)).code).toBe('single_identity_not_deletable');
    expect((await unlink(first, dropped)).status).toBe(200);
  });

  itOnPostgres('leaves one of two identities that are removed at once', async () => {
    const { body: first } = await arrive(google, newVisitor());
    const { identities } = (await arrive(other, newVisitor(), first)).body.user;
    const replies = await Promise.all(identities.map((each) => unlink(first, each)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422]);
  });
});

it('serves the real @supabase/auth-js client from sign-up to sign-out', async () => {
  // The library judges expiry by the real clock.
  identity.setClock(new Date().toISOString());
  const paths = [];
  const auth = new GoTrueClient({
    url: `${identity.url}/auth/v1`,
    flowType: 'pkce',
    autoRefreshToken: false,
    throwOnError: true,
    fetch: (address, request) => {
      paths.push(new URL(address).pathname);
      return fetch(address, request);
    },
  });
  const finishAt = async (address) => {
    const back = await follow(await google.visit(address));
    return auth.exchangeCodeForSession(back.searchParams.get('code'));
  };
  const credentials = { email: newEmail(), password: PASSWORD };

  const { user } = (await auth.signUp(credentials)).data;
  await expect(auth.signInWithPassword({ ...credentials, password: 'faux' })).rejects.toMatchObject(
    { status: 400, code: 'invalid_credentials' },
  );
  const { session } = (await auth.signInWithPassword(credentials)).data;
  const refreshed = (await auth.refreshSession()).data.session;
  expect(refreshed.refresh_token).not.toBe(session.refresh_token);

  paths.length = 0;
  expect((await auth.getClaims()).data.claims).toMatchObject({ sub: user.id, aal: 'aal1' });
  expect(paths).toEqual([identityRoutes.getKeys.path]);
  const signature = (await newSession()).access_token.split('.')[2];
  const missigned = refreshed.access_token.replace(/[^.]+$/, signature);
  await expect(auth.getClaims(missigned)).rejects.toThrow('Invalid JWT signature');

  const factor = (await auth.mfa.enroll({ factorType: 'totp', friendlyName: 'Téléphone' })).data;
  const code = new TOTP({ secret: factor.totp.secret }).generate();
  await auth.mfa.challengeAndVerify({ factorId: factor.id, code });
  expect((await auth.mfa.listFactors()).data.totp).toMatchObject([{ status: 'verified' }]);

  google.visitor = newVisitor();
  await finishAt((await auth.linkIdentity({ provider: 'google' })).data.url);
  expect((await auth.mfa.getAuthenticatorAssuranceLevel()).data.currentLevel).toBe('aal2');
  const { identities } = (await auth.getUserIdentities()).data;
  expect(identities.map(({ provider }) => provider)).toEqual(['email', 'google']);

  const last = (await auth.getSession()).data.session;
  await auth.signOut();
  expect((await auth.getSession()).data.session).toBeNull();
  expect((await refresh(last)).code).toBe('refresh_token_not_found');

  const { url } = (await auth.signInWithOAuth({ provider: 'google' })).data;
  expect((await finishAt(await follow(url))).data.user.id).toBe(user.id);
  expect((await auth.mfa.getAuthenticatorAssuranceLevel()).data).toMatchObject({
    currentLevel: 'aal1',
    nextLevel: 'aal2',
  });
});
