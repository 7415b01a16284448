import { credentialRoutes as routes, factorRoutes, identityRoutes } from '@belle-heure/contracts';
import { newLinkToken } from '@belle-heure/service-kit';
import { TOTP } from 'otpauth';
import { credentialsOf, NEW_PASSWORD } from '../../test/credentials';
import { bearer, identityUnderTest, newEmail } from '../../test/identity';
import { RECOVERY_ANSWER_MS } from './recovery.service';

const kit = identityUnderTest();
const { identity, signUp, signIn, refresh } = kit;
const {
  instant,
  after,
  recover,
  reset,
  update,
  confirm,
  codesOf,
  verified,
  noticesTo,
  tokens,
  resetLink,
  changeLink,
} = credentialsOf(kit);

async function addFactor(session) {
  const as = bearer(session);
  const body = { factor_type: 'totp', friendly_name: 'Téléphone' };
  const { id, totp } = await identity.ok(factorRoutes.enrolFactor, { as, body });
  const challenge = await identity.ok(factorRoutes.challengeFactor, {
    as,
    params: { id },
    body: {},
  });
  const code = new TOTP({ secret: totp.secret }).generate({ timestamp: instant(0) });
  await identity.ok(factorRoutes.verifyFactor, {
    as,
    params: { id },
    body: { challenge_id: challenge.id, code },
  });
}

describe('asking for a reset link', () => {
  it('answers alike, and makes both wait a minute, whether or not the address is known', async () => {
    const [known, unknown] = [(await verified()).user.email, newEmail()];
    for (const email of [known, unknown]) {
      after(0);
      const start = performance.now();
      expect(await recover(` ${email.toUpperCase()} `)).toMatchObject({ status: 200, body: {} });
      expect(performance.now() - start).toBeGreaterThan(RECOVERY_ANSWER_MS - 10);
      after(30);
      const early = await recover(email);
      expect(early.body).toMatchObject({
        code: 429,
        msg: 'Veuillez patienter avant de réessayer.',
      });
      expect(Number(early.headers.get('retry-after'))).toBeGreaterThan(0);
      after(90);
      expect(codesOf(await Promise.all([recover(email), recover(email)]))).toEqual([
        'ok',
        'over_request_rate_limit',
      ]);
    }
    expect(await tokens('password-reset', known)).toHaveLength(2);
    expect(await tokens('password-reset', unknown)).toEqual([]);
    expect(JSON.stringify(await identity.contents())).not.toContain(unknown);
  });

  it('sends five an hour, so that the owner of a flooded address still holds one that works', async () => {
    const { email } = (await verified()).user;
    const statuses = [];
    for (const minutes of [0, 2, 4, 6, 8, 58]) {
      after(minutes * 60);
      statuses.push((await recover(email)).status);
    }
    expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
    const [first, second] = await tokens('password-reset', email);
    expect((await reset(second)).status).toBe(200);
    expect((await reset(first)).code).toBe('link_used');
    after(62 * 60);
    expect((await recover(email)).status).toBe(200);
  });
});

describe('following a reset link', () => {
  it('spends nothing until a password is accepted, works once, and ends the other sign-ins', async () => {
    const session = await verified();
    const { email } = session.user;
    const token = await resetLink(session);
    expect(await identity.ok(routes.readPasswordReset, { body: { token } })).toEqual({ email });
    expect((await reset(token, 'court')).code).toBe('weak_password');
    expect((await signIn(email)).status).toBe(200);

    const replies = await Promise.all([reset(token), reset(token), reset(token)]);
    expect(codesOf(replies)).toEqual(['link_used', 'link_used', 'ok']);
    expect((await refresh(replies.find(({ code }) => !code).body)).status).toBe(200);
    expect((await refresh(session)).code).toBe('refresh_token_not_found');
    expect((await update(session, { data: { username: 'Intrus' } })).code).toBe(
      'session_not_found',
    );
    expect((await signIn(email)).code).toBe('invalid_credentials');
    expect((await signIn(email, NEW_PASSWORD)).status).toBe(200);
    expect(await noticesTo(email)).toEqual(['password_changed']);
    expect(JSON.stringify([await identity.contents(), identity.logs])).not.toContain(token);
  });

  it('leaves no sign-in by the old password, even one that was under way', async () => {
    const session = await verified();
    const token = await resetLink(session);
    const [, ...racers] = await Promise.all([
      reset(token),
      ...Array.from({ length: 6 }, () => signIn(session.user.email)),
    ]);
    for (const { body, code } of racers) {
      expect(code ?? (await refresh(body)).code).toMatch(
        /invalid_credentials|refresh_token_not_found/,
      );
    }
  });

  it('refuses one that is over an hour old, made up, or meant for something else', async () => {
    const { body: session } = await signUp();
    const token = await resetLink(session);
    const [verification] = await tokens('verification', session.user.email);
    expect((await reset(verification)).code).toBe('link_not_found');
    expect((await reset(newLinkToken())).code).toBe('link_not_found');
    expect((await confirm(token)).code).toBe('link_not_found');
    after(62 * 60);
    expect((await reset(token)).code).toBe('link_expired');
  });

  it('still asks for the second factor', async () => {
    const session = await verified();
    await addFactor(session);
    const { body: pending } = await reset(await resetLink(session));
    expect(pending.second_factor_due).toBe('verify');
    expect(
      (await identity.call(identityRoutes.getProfile, { as: bearer(pending) })).status,
    ).toBeGreaterThanOrEqual(401);
    const moving = await update(pending, { email: newEmail(), current_password: NEW_PASSWORD });
    expect(moving.status).toBe(403);
  });

  it('takes an unverified account from whoever made it, with their factor and their links', async () => {
    const { body: squatter } = await signUp();
    const moving = await changeLink(squatter, newEmail());
    await addFactor(squatter);
    const { body: owner } = await reset(await resetLink(squatter));
    expect(owner.second_factor_due).toBeUndefined();
    expect(owner.user).toMatchObject({ factors: [], email_confirmed_at: expect.any(String) });
    expect((await confirm(moving)).code).toBe('link_expired');
    expect((await refresh(squatter)).status).toBe(400);
  });
});
