import {
  factorRoutes,
  identityRoutes,
  linkedIdentityRoutes as routes,
  verificationRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, openSealed, TEST_ORIGIN } from '@belle-heure/testing';
import { decodeJwt } from 'jose';
import { TOTP } from 'otpauth';
import { bearer, newEmail, PASSWORD } from '../../test/identity';
import { APP_URL, identityWithProviders, newDeparture, newVisitor } from '../../test/providers';
import { SignUpService } from '../accounts/sign-up.service';
import { OidcFlows } from './oidc-flows';

const { identity, google, other, signUp, signIn, refresh, token, ...trips } =
  identityWithProviders();
const { follow, authorize, travel, arrive } = trips;

const refusalIn = (url) => Object.fromEntries(url.searchParams);
const waysInto = ({ user }) => user.identities.map(({ provider }) => provider);
const now = async () => (await signUp()).body.expires_at * 1000 - 900_000;

async function addFactor(session) {
  const as = bearer(session);
  const enrolment = { as, body: { factor_type: 'totp' } };
  const { id, totp } = await identity.ok(factorRoutes.enrolFactor, enrolment);
  const challenge = await identity.ok(factorRoutes.challengeFactor, { as, params: { id } });
  const code = new TOTP({ secret: totp.secret }).generate({ timestamp: await now() });
  const body = { challenge_id: challenge.id, code };
  return identity.ok(factorRoutes.verifyFactor, { as, params: { id }, body });
}

async function verifiedAccount() {
  const { body: session } = await signUp();
  const [link] = await identity.publishedTo('identity.verification.requested', session.user.email);
  const body = { token: await openSealed(link.sealedToken) };
  await identity.ok(verificationRoutes.verifyEmail, { body });
  return session;
}

describe('the trip to a provider', () => {
  it('lists the providers, and none of their secrets', async () => {
    expect(await identity.ok(routes.getAuthSettings)).toEqual({
      external: { email: true, google: true, other: true, broken: true },
      providers: [
        { id: 'google', name: 'Google' },
        { id: 'other', name: 'Autre' },
        { id: 'broken', name: 'Panne' },
      ],
      password_min_length: 6,
    });
  });

  it('leaves with a state, a nonce and a challenge of its own, and asks only for the address', async () => {
    const { query } = newDeparture('google', { scopes: 'contacts' });
    const sent = Object.fromEntries((await authorize(query)).searchParams);
    const random = expect.stringMatching(/^[\w-]{43}$/);
    expect(sent).toMatchObject({ state: random, nonce: random, code_challenge: random });
    expect(sent.scope).toBe('openid email');
    expect(sent.code_challenge).not.toBe(query.code_challenge);
  });

  it('returns to a listed address, and refuses other addresses and providers', async () => {
    google.visitor = newVisitor();
    const { query } = newDeparture('google', { redirect_to: `${APP_URL}?page=2` });
    const back = await follow(await google.visit(await authorize(query)));
    expect(back.href).toMatch(/^https:\/\/app\.test\/retour\?page=2&code=[\w-]{43}$/);
    for (const [change, code] of [
      [{ redirect_to: 'https://app.test/ailleurs' }, 'redirect_not_allowed'],
      [{ code_challenge_method: 'plain' }, 'validation_failed'],
    ]) {
      const reply = await identity.call(routes.authorize, { query: { ...query, ...change } });
      expect([reply.status, reply.code]).toEqual([400, code]);
    }
    const unknown = await authorize({ ...query, provider: 'inconnu' });
    expect(refusalIn(unknown).error_code).toBe('provider_disabled');
  });

  it('says in French that the user declined, or that the provider is down', async () => {
    const leave = () => authorize(newDeparture('google').query);
    expect(refusalIn(await follow(await google.visit(await leave(), 'decline')))).toEqual({
      error: 'access_denied',
      error_code: 'access_denied',
      error_description: 'La connexion avec Google a été annulée.',
    });
    expect(refusalIn(await authorize(newDeparture('broken').query)).error_description).toBe(
      'La connexion avec Panne est momentanément indisponible. Veuillez réessayer.',
    );
    const callback = await google.visit(await leave());
    google.down = true;
    const back = await follow(callback).finally(() => (google.down = false));
    expect(refusalIn(back).error_code).toBe('provider_unavailable');
  });

  it('refuses a state that is used, unknown or old, and an answer to another nonce', async () => {
    const leave = () => authorize(newDeparture('google').query);
    google.visitor = newVisitor();
    const [used, late] = [await google.visit(await leave()), await google.visit(await leave())];
    expect((await follow(used)).searchParams.has('code')).toBe(true);

    const altered = await leave();
    altered.searchParams.set('nonce', 'autre');
    expect((await follow(await google.visit(altered))).searchParams.has('code')).toBe(false);

    const replayed = await follow(used);
    identity.setClock('2027-03-01T07:30:00Z');
    for (const back of [replayed, await follow(late), await follow('/auth/v1/callback?code=1')]) {
      expect(back.origin + back.pathname).toBe(`${TEST_ORIGIN}/auth/retour`);
      expect(refusalIn(back).error_code).toBe('bad_oauth_state');
    }
  });

  it('gives a code one try and five minutes, and then forgets the trip', async () => {
    const trip = () => travel(google, newVisitor());
    const [used, guessed, late] = [await trip(), await trip(), await trip()];
    expect((await token('pkce', used)).status).toBe(200);
    expect((await token('pkce', used)).code).toBe('flow_state_not_found');
    const wrong = { ...guessed, code_verifier: used.code_verifier };
    expect((await token('pkce', wrong)).code).toBe('bad_code_verifier');
    expect((await token('pkce', guessed)).code).toBe('flow_state_not_found');
    identity.setClock('2027-03-01T07:30:00Z');
    expect((await token('pkce', late)).code).toBe('flow_state_not_found');
    await identity.running.app.get(OidcFlows).run();
    expect(await identity.sql('SELECT id FROM identity.oidc_flow')).toEqual([]);
  });

  it('refuses bad input, and stores nothing', async () => {
    const as = bearer((await signUp()).body);
    const { query } = newDeparture('google', { redirect_to: APP_URL, scopes: 'email' });
    const body = {
      provider: 'google',
      codeChallenge: query.code_challenge,
      currentPassword: PASSWORD,
    };
    const { body: linked } = await arrive(google, newVisitor(), (await signUp()).body);
    const params = { id: linked.user.identities[1].identity_id };
    const exchange = { query: { grant_type: 'pkce' }, body: await travel(other, newVisitor()) };
    for (const [route, request] of [
      [routes.authorizeLink, { as, query: { ...query, skip_http_redirect: 'true' } }],
      [routes.beginLink, { as, body }],
      [routes.unlinkIdentity, { as: bearer(linked), params }],
      [identityRoutes.token, exchange],
    ]) {
      await expectBadInputRefused(identity, route, request);
    }
    for (const route of [routes.authorize, routes.providerCallback]) {
      const spoilt = { ...query, provider: 'a\u0000b', state: 'a\u0000b' };
      expect((await identity.call(route, { query: spoilt })).code).toBe('validation_failed');
    }
  });
});

describe('signing in', () => {
  it('makes a verified client with no password, and knows them again under a new address', async () => {
    for (const standIn of [google, other]) {
      const visitor = newVisitor();
      const { body: first } = await arrive(standIn, visitor);
      expect(first.user).toMatchObject({
        email: visitor.email,
        email_confirmed_at: expect.any(String),
        role: 'user',
        has_password: false,
        app_metadata: { provider: standIn.id, providers: [standIn.id] },
        identities: [{ id: visitor.sub, identity_data: { email: visitor.email } }],
      });
      expect(decodeJwt(first.access_token).amr).toMatchObject([{ method: 'oauth' }]);
      const { body: again } = await arrive(standIn, { ...visitor, email: newEmail() });
      expect(again.user).toMatchObject({ id: first.user.id, email: visitor.email });
    }
  });

  it('keeps apart two people who have one subject at two providers', async () => {
    const { body: first } = await arrive(google, newVisitor({ sub: '42' }));
    const { body: second } = await arrive(other, newVisitor({ sub: '42' }));
    expect(second.user.id).not.toBe(first.user.id);
  });

  it('joins a verified account on the same address, and still owes its second factor', async () => {
    const session = await addFactor(await verifiedAccount());
    const { email, id } = session.user;
    const { body } = await arrive(google, newVisitor({ email: email.toUpperCase() }));
    expect([body.user.id, body.second_factor_due]).toEqual([id, 'verify']);
    expect(waysInto(body)).toEqual(['email', 'google']);
    expect((await refresh(session)).status).toBe(200);
    expect((await arrive(google, newVisitor({ email }))).code).toBe('identity_already_exists');
  });

  it('opens no existing account to an address that the provider has not verified', async () => {
    for (const { user } of [await verifiedAccount(), (await signUp()).body]) {
      for (const email_verified of [false, undefined, 'false']) {
        const reply = await arrive(google, newVisitor({ email: user.email, email_verified }));
        expect(reply.code).toBe('provider_email_needs_verification');
      }
      expect(waysInto((await signIn(user.email)).body)).toEqual(['email']);
    }
    const nameless = await arrive(google, newVisitor({ email: undefined }));
    expect(nameless.code).toBe('provider_email_missing');
  });

  it('asks a newcomer to verify such an address, and gives it up to its owner', async () => {
    const squatter = newVisitor({ email_verified: false });
    const { body: first } = await arrive(other, squatter);
    expect(first.user.email_confirmed_at).toBeNull();
    const { email } = squatter;
    expect(await identity.publishedTo('identity.verification.requested', email)).toHaveLength(1);
    expect(waysInto((await arrive(google, newVisitor({ email }))).body)).toEqual(['google']);
    expect((await arrive(other, squatter)).code).toBe('provider_email_needs_verification');
  });

  it('closes every way into an unverified account when the owner of its address arrives', async () => {
    const squatter = await addFactor((await signUp()).body);
    const { email, id } = squatter.user;
    const unfinishedLink = await travel(google, newVisitor(), squatter);
    const accomplice = newVisitor();
    await arrive(other, accomplice, squatter);
    await identity.ok(factorRoutes.renewRecoveryCodes, {
      as: bearer(squatter),
      body: { currentPassword: PASSWORD },
    });

    const { body: owner } = await arrive(google, newVisitor({ email }));
    expect(owner.user).toMatchObject({ id, factors: [], email_confirmed_at: expect.any(String) });
    expect([waysInto(owner), owner.second_factor_due]).toEqual([['google'], undefined]);
    expect((await signIn(email)).code).toBe('invalid_credentials');
    expect((await refresh(squatter)).code).toBe('refresh_token_not_found');
    expect((await token('pkce', unfinishedLink)).code).toBe('flow_state_not_found');
    expect((await arrive(other, accomplice)).body.user.id).not.toBe(id);
    const status = await identity.ok(factorRoutes.getFactorStatus, { as: bearer(owner) });
    expect(status.recoveryCodesLeft).toBe(0);
    const [link] = await identity.publishedTo('identity.verification.requested', email);
    const body = { token: await openSealed(link.sealedToken) };
    expect((await identity.call(verificationRoutes.verifyEmail, { body })).status).toBe(410);
  });

  it('leaves an admin their second factor', async () => {
    const email = newEmail();
    await identity.running.app.get(SignUpService).createAdmin(email, PASSWORD);
    await addFactor((await signIn(email)).body);
    expect((await arrive(google, newVisitor({ email }))).body.second_factor_due).toBe('verify');
  });
});
