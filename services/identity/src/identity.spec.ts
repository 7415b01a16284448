import { identityRoutes as routes } from '@belle-heure/contracts';
import { startService } from '@belle-heure/service-kit';
import { describeServiceBasics, expectBadInputRefused } from '@belle-heure/testing';
import { createRemoteJWKSet, jwtVerify } from 'jose';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../test/identity';
import { identityService } from './definition';
import { SigningKeys } from './keys/signing-keys';

const { identity, signUp, signIn, refresh } = identityUnderTest();

describeServiceBasics(identity, (claims) => identity.running.app.get(SigningKeys).sign(claims));

it('refuses bad input, and stores nothing', async () => {
  const credentials = { email: newEmail(), password: PASSWORD };
  const establishment = { ...ESTABLISHMENT, email: newEmail(), siret: '732 829 320 00074' };
  const { body: session } = await signUp();
  const { refresh_token } = session;

  for (const [route, request] of [
    [
      routes.signUp,
      { body: { ...credentials, data: { username: 'zoé', referral_source: 'google' } } },
    ],
    [
      routes.signUpProfessional,
      { body: { ...credentials, email: newEmail(), username: 'pro', establishment } },
    ],
    [routes.token, { query: { grant_type: 'password' }, body: credentials }],
    [routes.token, { query: { grant_type: 'refresh_token' }, body: { refresh_token } }],
    [
      routes.updateProfile,
      { as: bearer(session), body: { firstName: 'Zoé', phone: '0612345678' } },
    ],
    [routes.signOut, { as: bearer(session), query: { scope: 'local' } }],
  ]) {
    await expectBadInputRefused(identity, route, request);
  }
});

it('signs tokens that anyone can verify with its public keys', async () => {
  const { body: session } = await signUp();
  const keys = createRemoteJWKSet(new URL(identity.url + routes.getKeys.path));
  const currentDate = new Date((session.expires_at - 1) * 1000);
  const { payload, protectedHeader } = await jwtVerify(session.access_token, keys, { currentDate });
  expect(protectedHeader.alg).toBe('ES256');
  expect(payload).toMatchObject({ sub: session.user.id, role: 'user', exp: session.expires_at });
  expect((await identity.ok(routes.getKeys)).keys).toEqual([
    expect.not.objectContaining({ d: expect.anything() }),
  ]);
});

it('keeps no password, token or private key readable in its tables or logs', async () => {
  const { body: first } = await signUp();
  await signIn(first.user.email, `${PASSWORD} faux`);
  const { body: second } = await refresh(first);
  const stored = JSON.stringify(await identity.contents());
  expect(stored).toContain('$argon2id$');
  for (const secret of [PASSWORD, second.refresh_token, second.access_token, 'PRIVATE KEY']) {
    expect(stored + identity.logs.join('')).not.toContain(secret);
  }
});

it('honours its tokens after a restart', async () => {
  const { body: session } = await signUp();
  await identity.running.stop();
  await identity.serve();
  expect((await identity.call(routes.getUser, { as: bearer(session) })).status).toBe(200);
  expect((await refresh(session)).status).toBe(200);
});

it('refuses to start with another secret than the one that sealed its keys', async () => {
  const env = { ...identity.env, IDENTITY_SECRET: 'o'.repeat(32), LOG_LEVEL: 'silent' };
  await expect(startService(identityService, env)).rejects.toThrow(
    'IDENTITY_SECRET is not the one',
  );
});
