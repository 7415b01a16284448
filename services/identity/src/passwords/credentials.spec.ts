import {
  credentialRoutes as routes,
  factorRoutes,
  identityRoutes,
  verificationRoutes,
} from '@belle-heure/contracts';
import { newLinkToken } from '@belle-heure/service-kit';
import { expectBadInputRefused, openSealed, TEST_START } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { TOTP } from 'otpauth';
import { bearer, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';
import { RECOVERY_ANSWER_MS } from './recovery.service';

const { identity, signUp, signIn, refresh } = identityUnderTest();
const NEW_PASSWORD = 'Un tout autre mot de passe';

const instant = (seconds) => Date.parse(TEST_START) + seconds * 1000;
const after = (seconds) => identity.setClock(new Date(instant(seconds)).toISOString());
const recover = (email) => identity.call(routes.recover, { body: { email } });
const reset = (token, password = NEW_PASSWORD) =>
  identity.call(routes.resetPassword, { body: { token, password } });
const update = (session, body) =>
  identity.call(routes.updateUser, {
    as: bearer(session),
    body: { current_password: PASSWORD, ...body },
  });
const confirm = (token) => identity.call(routes.confirmEmailChange, { body: { token } });
const userOf = (session) => identity.ok(identityRoutes.getUser, { as: bearer(session) });
const codesOf = (replies) => replies.map(({ code }) => code ?? 'ok').sort();
const verified = async () => (await identity.silently(() => signUp())).body;
const noticesTo = async (email) =>
  (await identity.publishedTo('identity.security.changed', email)).map(({ change }) => change);

async function tokens(kind, email) {
  const events = await identity.publishedTo(`identity.${kind}.requested`, email);
  return Promise.all(events.map(({ sealedToken }) => openSealed(sealedToken)));
}

async function resetLink({ user }) {
  expect((await recover(user.email)).status).toBe(200);
  return (await tokens('password-reset', user.email)).at(-1);
}

async function changeLink(session, email) {
  expect((await update(session, { email })).status).toBe(200);
  return (await tokens('email-change', email)).at(-1);
}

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

describe('changing the password', () => {
  it('needs the current one, keeps this sign-in only, and ends the links that were mailed', async () => {
    const session = await verified();
    const { email } = session.user;
    const { body: other } = await signIn(email);
    const [resetToken, changeToken] = [
      await resetLink(session),
      await changeLink(session, newEmail()),
    ];
    const password = NEW_PASSWORD;
    expect((await update(session, { password, current_password: undefined })).code).toBe(
      'wrong_password',
    );
    expect((await update(session, { password, current_password: 'faux' })).code).toBe(
      'wrong_password',
    );
    expect((await update(session, { password: PASSWORD })).code).toBe('same_password');
    expect((await update(session, { password: 'court' })).code).toBe('weak_password');
    expect(await noticesTo(email)).toEqual([]);

    expect((await update(session, { password })).status).toBe(200);
    expect(codesOf([await refresh(session), await signIn(email, password)])).toEqual(['ok', 'ok']);
    expect((await refresh(other)).code).toBe('refresh_token_not_found');
    expect(codesOf([await reset(resetToken), await confirm(changeToken)])).toEqual([
      'link_expired',
      'link_expired',
    ]);
    expect(await noticesTo(email)).toEqual(['password_changed']);
  });

  it('asks an account that has none for a recent sign-in', async () => {
    const session = await verified();
    await identity.sql('UPDATE identity.account SET password_hash = NULL WHERE id = $1', [
      session.user.id,
    ]);
    const body = { password: NEW_PASSWORD, current_password: undefined };
    expect((await userOf(session)).has_password).toBe(false);
    after(12 * 60);
    expect((await update(session, body)).code).toBe('reauthentication_needed');
    after(5 * 60);
    expect((await update(session, body)).body.has_password).toBe(true);
  });
});

describe('changing the address', () => {
  it('waits for the new one’s link, tells the old one, and ends the old one’s links', async () => {
    const { body: session } = await signUp();
    const [old, email] = [session.user.email, newEmail()];
    const [[verification], resetToken] = [
      await tokens('verification', old),
      await resetLink(session),
    ];
    expect((await update(session, { email, current_password: 'faux' })).code).toBe(
      'wrong_password',
    );
    const { body: user } = await update(session, { email: ` ${email.toUpperCase()}` });
    expect(user).toMatchObject({ email: old, new_email: email });
    expect((await signIn(email)).status).toBe(400);

    const [token] = await tokens('email-change', email);
    expect(codesOf(await Promise.all([confirm(token), confirm(token)]))).toEqual([
      'link_used',
      'ok',
    ]);
    expect([(await signIn(old)).status, (await signIn(email)).status]).toEqual([400, 200]);
    expect((await userOf(session)).new_email).toBeUndefined();
    expect(
      (await identity.published('identity.account.changed', user.id)).at(-1).state,
    ).toMatchObject({ email, emailVerified: true });
    expect(await noticesTo(old)).toEqual(['email_changed']);
    expect((await reset(resetToken)).code).toBe('link_expired');
    const verifying = await identity.call(verificationRoutes.verifyEmail, {
      body: { token: verification },
    });
    expect(verifying.code).toBe('link_not_found');
  });

  it('honours only the latest request, for a day, unless it is withdrawn', async () => {
    const [session, late] = [await verified(), await verified()];
    const [first, second] = [
      await changeLink(session, newEmail()),
      await changeLink(session, newEmail()),
    ];
    expect((await confirm(first)).code).toBe('link_expired');
    const withdrawal = await update(session, {
      email: session.user.email,
      current_password: undefined,
    });
    expect([withdrawal.status, withdrawal.body.new_email]).toEqual([200, undefined]);
    expect((await confirm(second)).code).toBe('link_expired');

    const third = await changeLink(late, newEmail());
    after(25 * 3600);
    expect((await confirm(third)).code).toBe('link_expired');
  });

  it('gives an address to one account only, and changes nothing else when it is taken', async () => {
    const [first, second, email] = [await verified(), await verified(), newEmail()];
    const taken = await update(first, {
      email: second.user.email.toUpperCase(),
      password: NEW_PASSWORD,
    });
    expect(taken.code).toBe('email_exists');
    expect((await signIn(first.user.email)).status).toBe(200);

    const one = await changeLink(first, email);
    after(120);
    const two = await changeLink(second, email);
    const replies = await Promise.all([confirm(one), confirm(two), signUp({ email })]);
    expect(codesOf(replies).filter((code) => code === 'ok')).toHaveLength(1);
    expect(replies.every(({ status }) => status < 500)).toBe(true);
  });

  it('mails at most ten addresses an hour for one account', async () => {
    const session = await verified();
    for (let count = 0; count < 10; count++) await changeLink(session, newEmail());
    expect((await update(session, { email: newEmail() })).status).toBe(429);
  });
});

it('gives a username to one account only, whatever its case and spaces', async () => {
  const sessions = [await verified(), await verified()];
  const name = `Zoé ${randomUUID().slice(0, 8)}`;
  const replies = await Promise.all([
    update(sessions[0], { data: { username: name }, current_password: undefined }),
    update(sessions[1], { data: { username: ` ${name.toUpperCase().replace(' ', '  ')} ` } }),
    signUp({ data: { username: name.toLowerCase().normalize('NFD') } }),
  ]);
  expect(codesOf(replies)).toEqual(['ok', 'username_taken', 'username_taken']);
});

it('never takes a role from the data of a user', async () => {
  const { body } = await update(await verified(), {
    role: 'admin',
    data: { role: 'admin', referral_source: 'social' },
  });
  expect(body).toMatchObject({ role: 'user', user_metadata: { referral_source: 'social' } });
});

it('refuses bad input on each route', async () => {
  const session = await verified();
  const [{ email }, moved] = [session.user, newEmail()];
  await expectBadInputRefused(identity, routes.recover, { body: { email } });
  const [token] = await tokens('password-reset', email);
  await expectBadInputRefused(identity, routes.readPasswordReset, { body: { token } });
  await expectBadInputRefused(identity, routes.resetPassword, {
    body: { token, password: PASSWORD },
  });
  await expectBadInputRefused(identity, routes.updateUser, {
    as: bearer((await signIn(email)).body),
    body: {
      email: moved,
      password: NEW_PASSWORD,
      current_password: PASSWORD,
      data: { username: randomUUID() },
    },
  });
  const [change] = await tokens('email-change', moved);
  await expectBadInputRefused(identity, routes.confirmEmailChange, { body: { token: change } });
});
