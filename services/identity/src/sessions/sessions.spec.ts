import { identityRoutes as routes, SESSION_TRANSPORT_HEADER } from '@belle-heure/contracts';
import { TEST_ORIGIN } from '@belle-heure/testing';
import { bearer, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';

const { identity, signUp, signIn, refresh, token } = identityUnderTest();
const getUser = (session) => identity.call(routes.getUser, { as: bearer(session) });

describe('signing in', () => {
  it('answers a wrong password as it does an unknown address', async () => {
    const { email } = (await signUp()).body.user;
    const [wrong, unknown] = [await signIn(email, 'autre'), await signIn(newEmail())];
    expect(wrong).toMatchObject({ status: 400, code: 'invalid_credentials' });
    expect(unknown.body).toEqual(wrong.body);
  });

  it('accepts a password whose accents were composed another way', async () => {
    const { email } = (await signUp()).body.user;
    expect((await signIn(email, PASSWORD.normalize('NFD'))).status).toBe(200);
  });

  it('gives an access token that stops working when it expires', async () => {
    const { body: session } = await signUp();
    identity.setClock(new Date(session.expires_at * 1000).toISOString());
    expect(await getUser(session)).toMatchObject({ status: 403, code: 'bad_jwt' });
    expect((await getUser((await refresh(session)).body)).status).toBe(200);
  });
});

describe('a refresh token', () => {
  it('rotates, and the one just before gets the active one back', async () => {
    const { body: first } = await signUp();
    const tabs = await Promise.all([refresh(first), refresh(first)]);
    identity.setClock('2027-03-01T09:00:00Z');
    const tokens = [...tabs, await refresh(first)].map(({ body }) => body.refresh_token);
    expect(new Set(tokens).size).toBe(1);
    expect(tokens[0]).not.toBe(first.refresh_token);
  });

  it('that is older is forgiven for ten seconds, then ends the session', async () => {
    const { body: first } = await signUp();
    const { body: second } = await refresh(first);
    identity.setClock('2027-03-01T07:01:00Z');
    const { body: third } = await refresh(second);
    identity.setClock('2027-03-01T07:01:01Z');
    expect((await refresh(first)).body.refresh_token).toBe(third.refresh_token);

    identity.setClock('2027-03-01T07:02:00Z');
    expect((await refresh(first)).code).toBe('refresh_token_already_used');
    expect((await refresh(third)).code).toBe('refresh_token_not_found');
    expect((await getUser(third)).code).toBe('session_not_found');
  });

  it('cannot be altered to another generation', async () => {
    const { refresh_token } = (await signUp()).body;
    for (const altered of [refresh_token.replace('.1.', '.2.'), refresh_token.slice(0, -1), '']) {
      expect((await refresh({ refresh_token: altered })).code).toBe('refresh_token_not_found');
    }
  });

  it('ends after sixty idle days', async () => {
    const { body: session } = await signUp();
    identity.setClock('2027-05-01T07:00:00Z');
    expect((await refresh(session)).code).toBe('refresh_token_not_found');
  });
});

describe('signing out', () => {
  it.each([
    ['local', [400, 200]],
    ['others', [200, 400]],
    ['global', [400, 400]],
  ])('with scope %s', async (scope, expected) => {
    const { body: here } = await signUp();
    const { body: elsewhere } = await signIn(here.user.email);
    const { body: stranger } = await signUp();
    const headers = { 'content-type': 'application/json' };
    await identity.ok(routes.signOut, { as: bearer(here), query: { scope }, headers });
    const replies = await Promise.all([here, elsewhere, stranger].map(refresh));
    expect(replies.map(({ status }) => status)).toEqual([...expected, 200]);
  });
});

describe('the site’s cookie', () => {
  const site = { [SESSION_TRANSPORT_HEADER]: 'cookie', origin: TEST_ORIGIN };
  const cookieOf = ({ headers }) => headers.get('set-cookie').split(';')[0];

  it('holds the refresh token, which is then in no body', async () => {
    const first = await signUp({}, site);
    expect(first.headers.get('set-cookie')).toMatch(/Path=\/auth\/v1; HttpOnly; SameSite=Strict/);
    const second = await token('refresh_token', {}, { ...site, cookie: cookieOf(first) });
    expect(second.status).toBe(200);
    expect(cookieOf(second)).not.toBe(cookieOf(first));
    expect([first.body.refresh_token, second.body.refresh_token]).toEqual([undefined, undefined]);
  });

  it('is honoured only from our own origin, and never traded for a token in a body', async () => {
    const cookie = cookieOf(await signUp({}, site));
    for (const from of [{ origin: 'http://other.test' }, { 'sec-fetch-site': 'same-site' }]) {
      expect((await token('refresh_token', {}, { ...site, cookie, ...from })).code).toBe(
        'foreign_origin',
      );
    }
    const withoutHeader = await token('refresh_token', {}, { cookie, origin: TEST_ORIGIN });
    expect(withoutHeader.code).toBe('refresh_token_not_found');
  });

  it('is removed by signing out', async () => {
    const { body } = await signUp({}, site);
    const reply = await identity.call(routes.signOut, { as: bearer(body), headers: site });
    expect(reply.headers.get('set-cookie')).toMatch(/^belle-heure-session=; Max-Age=0/);
  });
});
