import {
  accountDeletionRoutes,
  auditRoutes,
  deletionImpactRoutes,
  deletionRoutes,
  identityRoutes,
  staffAccessRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, itOnPostgres, openSealed } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';

const { identity, signUp, signIn, refresh } = identityUnderTest();
const { deleteAccountAsAdmin } = accountDeletionRoutes;

const about = (admin, { user }) => ({ as: bearer(admin), params: { id: user.id } });
const removeAs = (admin, target, body = {}) =>
  identity.call(deleteAccountAsAdmin, { ...about(admin, target), body });
const removeOwn = (session) =>
  identity.call(deletionRoutes.deleteAccount, {
    as: bearer(session),
    body: { currentPassword: PASSWORD },
  });
const logOf = async (admin, { user }) =>
  (await identity.ok(auditRoutes.identity, { as: bearer(admin), query: { targetId: user.id } }))
    .items;

async function newAdmin() {
  const { user } = (await signUp()).body;
  await identity.sql(`UPDATE identity.account SET role = 'admin' WHERE id = $1`, [user.id]);
  return (await signIn(user.email)).body;
}

async function invite(owner, email: string) {
  const id = randomUUID();
  const state = { providerId: owner.user.app_metadata.provider_id, active: true };
  await identity.receive('booking.staff.changed', { id, version: 1, state });
  await identity.ok(staffAccessRoutes.inviteStaff, {
    as: bearer(owner),
    params: { id },
    body: { email },
  });
  const [mail] = await identity.publishedTo('identity.staff-invitation.requested', email);
  return openSealed(mail.sealedToken);
}

const openSalon = (details = {}) =>
  identity.ok(identityRoutes.signUpProfessional, {
    body: {
      email: newEmail(),
      password: PASSWORD,
      establishment: { ...ESTABLISHMENT, ...details },
    },
  });

beforeEach(() => identity.sql(`UPDATE identity.account SET role = 'user' WHERE role = 'admin'`));

it('lets an admin delete a client, and logs it without naming them', async () => {
  const [admin, { body: client }] = [await newAdmin(), await signUp()];
  const { id, email, user_metadata } = client.user;
  const valid = { ...about(admin, client), body: { reason: 'Faux compte' } };
  await expectBadInputRefused(identity, deleteAccountAsAdmin, valid);

  expect(await identity.traces(email, user_metadata.username)).toEqual([]);
  expect(await identity.published('identity.account.deleted', id)).toEqual([
    { id, email, emailVerified: false, byAdmin: true },
  ]);
  expect((await removeAs(admin, client)).code).toBe('user_not_found');
  expect(await logOf(admin, client)).toMatchObject([{ action: 'account.deleted' }]);
});

it.each(['an admin', 'its owner'])(
  'lets %s close an establishment, which ends its team',
  async (who) => {
    const address = { ...ESTABLISHMENT.address, street: '9 quai des Adieux' };
    const [admin, owner] = [await newAdmin(), await openSalon({ address })];
    const providerId = owner.user.app_metadata.provider_id;
    const [colleague, invited] = [newEmail(), newEmail()];
    await identity.ok(staffAccessRoutes.signUpInvited, {
      body: { token: await invite(owner, colleague), password: PASSWORD },
    });
    const { body: staff } = await signIn(colleague);
    const token = await invite(owner, invited);
    const impactOf = (target) => identity.ok(deletionImpactRoutes.identity, about(admin, target));
    expect(await impactOf(owner)).toEqual({
      establishment: { id: providerId, name: ESTABLISHMENT.name, staffAccounts: 1 },
    });
    expect(await impactOf(staff)).toEqual({ establishment: null });
    const [{ state }] = await identity.published('identity.account.changed', owner.user.id);
    expect(state.ownedProviderId).toBe(providerId);

    const reply = await (who === 'an admin'
      ? removeAs(admin, owner, { reason: 'Fraude' })
      : removeOwn(owner));
    expect(reply.status).toBe(204);
    expect(await identity.traces(owner.user.email, invited, address.street)).toEqual([]);
    expect(await identity.published('identity.account.deleted', owner.user.id)).toMatchObject([
      { ownedProviderId: providerId },
    ]);
    expect(
      (await identity.published('identity.provider.registered', providerId))[1].state,
    ).toBeNull();
    expect((await refresh(staff)).status).toBe(400);
    expect((await signIn(colleague)).body.user.role).toBe('user');
    expect(
      (await identity.call(staffAccessRoutes.readInvitation, { body: { token } })).status,
    ).toBe(404);
    const entry = { action: 'establishment.closed', subject: ESTABLISHMENT.name, reason: 'Fraude' };
    expect(await logOf(admin, owner)).toMatchObject(who === 'an admin' ? [entry] : []);
  },
);

it('lets an admin leave with their password, unless they are the last', async () => {
  const [first, second] = [await newAdmin(), await newAdmin()];
  expect((await removeAs(first, first)).code).toBe('own_account');
  expect((await removeOwn(first)).status).toBe(204);
  expect(await logOf(second, first)).toMatchObject([{ action: 'account.deleted' }]);
  expect((await removeOwn(second)).code).toBe('last_admin');
  expect((await removeAs(second, second)).code).toBe('last_admin');
});

itOnPostgres('keeps one of two admins who delete each other at once', async () => {
  const [first, second] = [await newAdmin(), await newAdmin()];
  const replies = await Promise.all([removeAs(first, second), removeAs(second, first)]);
  expect(replies.filter(({ status }) => status === 204)).toHaveLength(1);
  expect(replies.filter(({ status }) => status >= 500)).toEqual([]);
  expect(await identity.sql(`SELECT id FROM identity.account WHERE role = 'admin'`)).toHaveLength(
    1,
  );
});
