import { credentialRoutes as routes, verificationRoutes } from '@belle-heure/contracts';
import { lockAddress } from '@belle-heure/service-kit';
import { eventually, expectBadInputRefused, itOnPostgres } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { credentialsOf, NEW_PASSWORD } from '../../test/credentials';
import { bearer, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';

const kit = identityUnderTest();
const { identity, signUp, signIn, refresh } = kit;
const {
  after,
  reset,
  update,
  confirm,
  userOf,
  codesOf,
  verified,
  noticesTo,
  tokens,
  resetLink,
  changeLink,
} = credentialsOf(kit);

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

  itOnPostgres('makes a sign-up wait for a change to its address, with no deadlock', async () => {
    const [{ user }, email] = [await verified(), newEmail()];
    const waiting = `SELECT FROM pg_stat_activity
      WHERE datname = current_database() AND wait_event = 'advisory'`;
    const [signingUp] = await identity.dataSource.transaction(async (manager) => {
      await lockAddress(manager, email);
      const reply = signUp({ email });
      await eventually(async () => expect(await identity.sql(waiting)).toHaveLength(1));
      await manager.query('UPDATE identity.account SET email = $1 WHERE id = $2', [email, user.id]);
      return [reply];
    });
    expect((await signingUp).status).toBe(422);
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
