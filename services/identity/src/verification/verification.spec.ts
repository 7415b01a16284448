import { identityRoutes, verificationRoutes as routes } from '@belle-heure/contracts';
import { newLinkToken } from '@belle-heure/service-kit';
import { expectBadInputRefused, openSealed, TEST_START } from '@belle-heure/testing';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';
import { OldLinksSweep } from '../links/old-links.sweep';

const { identity, signUp, signIn } = identityUnderTest();

const after = (minutes) =>
  identity.setClock(new Date(Date.parse(TEST_START) + minutes * 60_000).toISOString());
const verify = (token) => identity.call(routes.verifyEmail, { body: { token } });
const resend = (session) => identity.call(routes.requestVerification, { as: bearer(session) });
const isVerified = async (session) =>
  (await identity.ok(identityRoutes.getProfile, { as: bearer(session) })).emailVerified;

async function tokensMailedTo({ user }) {
  const events = await identity.publishedTo('identity.verification.requested', user.email);
  return Promise.all(events.map(({ sealedToken }) => openSealed(sealedToken)));
}

it('verifies a client’s address once, and says so everywhere', async () => {
  const { body: session } = await signUp();
  const [token] = await tokensMailedTo(session);
  expect([session.user.email_confirmed_at, await isVerified(session)]).toEqual([null, false]);

  const replies = await Promise.all([verify(token), verify(token), verify(token)]);
  expect(replies.map(({ code }) => code).sort()).toEqual(['link_used', 'link_used', undefined]);
  expect(await isVerified(session)).toBe(true);
  const user = await identity.ok(identityRoutes.getUser, { as: bearer(session) });
  expect(user.email_confirmed_at).toMatch(/^2027-03-01T/);
  expect(await identity.published('identity.account.changed', user.id)).toMatchObject([
    { version: 1, state: { emailVerified: false } },
    { version: 2, state: { emailVerified: true } },
  ]);
  expect((await resend(session)).code).toBe('already_verified');
  expect(JSON.stringify([await identity.contents(), identity.logs])).not.toContain(token);
});

it('mails a professional at the account’s address, not the establishment’s', async () => {
  const establishment = { ...ESTABLISHMENT, email: newEmail() };
  const session = await identity.ok(identityRoutes.signUpProfessional, {
    body: { email: newEmail(), password: PASSWORD, establishment },
  });
  const [token] = await tokensMailedTo(session);
  await expectBadInputRefused(identity, routes.verifyEmail, { body: { token } });
  expect(await isVerified(session)).toBe(true);
});

it('lets a link expire after 48 hours, then forgets it', async () => {
  const [{ body: prompt }, { body: late }] = [await signUp(), await signUp()];
  const [[first], [second]] = [await tokensMailedTo(prompt), await tokensMailedTo(late)];
  after(48 * 60 - 1);
  expect((await verify(first)).status).toBe(204);
  after(48 * 60 + 1);
  expect((await verify(second)).code).toBe('link_expired');
  expect((await verify(newLinkToken())).code).toBe('link_not_found');

  after(33 * 24 * 60);
  await identity.running.app.get(OldLinksSweep).run();
  expect((await verify(second)).code).toBe('link_not_found');
});

it('resends after a minute and five times a day, and any of the links spends them all', async () => {
  const { body: session } = await signUp();
  expect((await resend(session)).body.detail).toMatch(/un autre dans 1\sminute\.$/);
  for (const minutes of [2, 4, 6, 8]) {
    after(minutes);
    const replies = await Promise.all([resend(session), resend(session)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 429]);
  }
  after(10);
  expect((await resend(session)).body.detail).toMatch(/dans 24\sheures\.$/);
  after(24 * 60 + 1);
  expect((await resend((await signIn(session.user.email)).body)).status).toBe(204);

  const tokens = await tokensMailedTo(session);
  expect(new Set(tokens).size).toBe(6);
  expect((await verify(tokens[0])).status).toBe(204);
  expect((await verify(tokens[5])).code).toBe('link_used');
});

it('proves only the address that the link went to', async () => {
  const { body: session } = await signUp();
  const [token] = await tokensMailedTo(session);
  const change = 'UPDATE identity.account SET email = $1 WHERE id = $2';
  await identity.sql(change, [newEmail(), session.user.id]);
  expect((await verify(token)).code).toBe('link_not_found');
  expect(await isVerified(session)).toBe(false);
});

it('mails nothing to a demo account', async () => {
  const { body: session } = await identity.silently(() => signUp());
  expect(await tokensMailedTo(session)).toEqual([]);
  expect(await isVerified(session)).toBe(true);
});
