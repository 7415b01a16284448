import {
  accountDeletionRoutes,
  adminAccountRoutes as routes,
  credentialRoutes,
  identityRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, openSealed } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { consoleOf } from '../../test/console';
import { bearer } from '../../test/identity';
import { identityWithProviders, newVisitor } from '../../test/providers';

const underTest = identityWithProviders();
const { identity, signUp, signIn, refresh, google, arrive } = underTest;
const { newAdmin, act, suspend, restore, logOf } = consoleOf(underTest);

const remove = (admin, { user }) => act(accountDeletionRoutes.deleteAccountAsAdmin, admin, user.id);

it('ends an account’s sign-ins and refuses every way in, until it is restored', async () => {
  const admin = await newAdmin();
  const { body: client } = await identity.silently(() => signUp());
  const { id, email } = client.user;
  await identity.ok(credentialRoutes.recover, { body: { email } });
  const [link] = await identity.publishedTo('identity.password-reset.requested', email);
  const body = { token: await openSealed(link.sealedToken), password: 'Un autre mot de passe' };

  expect((await suspend(admin, client)).status).toBe(204);
  expect((await refresh(client)).code).toBe('refresh_token_not_found');
  const withLastToken = (route) => identity.call(route, { as: bearer(client) });
  expect((await withLastToken(identityRoutes.getProfile)).status).toBe(401);
  expect((await withLastToken(identityRoutes.getUser)).code).toBe('session_not_found');
  const attempts = [
    await signIn(email),
    await arrive(google, newVisitor({ email })),
    await identity.call(credentialRoutes.resetPassword, { body }),
  ];
  expect(attempts).toMatchObject(Array(3).fill({ status: 400, code: 'user_banned' }));
  expect((await signIn(email, 'pas le bon')).code).toBe('invalid_credentials');

  await restore(admin, client);
  expect((await signIn(email)).status).toBe(200);
  const events = await identity.published('identity.account.changed', id);
  expect(events.slice(-3).map(({ state }) => state.suspended)).toEqual([false, true, false]);
});

it('records each change once, with who and why, and without naming the client', async () => {
  const [admin, { body: client }] = [await newAdmin(), await signUp()];
  await Promise.all([suspend(admin, client), suspend(admin, client)]);
  await Promise.all([restore(admin, client), restore(admin, client)]);
  const log = await logOf(admin, client.user.id);
  const subject = `Compte client ${client.user.id.slice(0, 8)}`;
  expect(log.sort((a, b) => b.action.localeCompare(a.action))).toMatchObject([
    { action: 'account.suspended', adminId: admin.user.id, subject, reason: 'Fraude' },
    { action: 'account.restored', adminId: admin.user.id, subject, reason: null },
  ]);
});

it('leaves no sign-in that raced with the suspension', async () => {
  const [admin, { body: client }] = [await newAdmin(), await signUp()];
  const { id, email } = client.user;
  await Promise.all([signIn(email), signIn(email), suspend(admin, client), signIn(email)]);
  expect(await identity.sql('SELECT FROM identity.session WHERE account_id = $1', [id])).toEqual(
    [],
  );
});

it('needs a reason and an account', async () => {
  const [admin, { body: client }] = [await newAdmin(), await signUp()];
  expect((await act(routes.suspendAccount, admin, client.user.id, ' ')).body.errors).toEqual({
    reason: ['Veuillez indiquer un motif.'],
  });
  expect((await suspend(admin, { user: { id: randomUUID() } })).status).toBe(404);
  await expectBadInputRefused(identity, routes.suspendAccount, {
    as: bearer(admin),
    params: { id: client.user.id },
    body: { reason: 'Fraude' },
  });
});

describe('admins', () => {
  beforeEach(() => identity.sql(`DELETE FROM identity.account WHERE role = 'admin'`));

  it('are made by a command, which the log records', async () => {
    const admin = await newAdmin();
    expect(await logOf(admin, admin.user.id)).toMatchObject([
      { action: 'admin.created', adminId: null, adminName: 'Ligne de commande' },
    ]);
  });

  it('cannot suspend themselves, nor undo their suspension with their last token', async () => {
    const [first, second] = [await newAdmin(), await newAdmin()];
    expect((await suspend(first, first)).code).toBe('own_account');
    await suspend(first, second);
    expect((await restore(second, second)).status).toBe(401);
  });

  it('keep the last one who can sign in', async () => {
    const [first, second] = [await newAdmin(), await newAdmin()];
    await suspend(first, second);
    expect((await suspend(first, first)).code).toBe('last_admin');
    expect((await remove(first, first)).code).toBe('last_admin');
    expect((await remove(first, second)).status).toBe(204);
  });

  it.each([
    ['suspend', suspend, suspend],
    ['delete', remove, remove],
    ['suspend and delete', suspend, remove],
  ])('leave one when two %s each other at once', async (_, one, other) => {
    const [first, second] = [await newAdmin(), await newAdmin()];
    const replies = await Promise.all([one(first, second), other(second, first)]);
    expect(replies.filter(({ status }) => status === 204)).toHaveLength(1);
    const active = `SELECT FROM identity.account WHERE role = 'admin' AND suspended_at IS NULL`;
    expect(await identity.sql(active)).toHaveLength(1);
  });
});
