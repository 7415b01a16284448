import {
  deletionRoutes,
  identityExportRoutes,
  identityRoutes,
  staffAccessRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, openSealed } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';

const { identity, signUp, signIn, refresh } = identityUnderTest();
const { exportIdentityData } = identityExportRoutes;

const remove = (session, body = { currentPassword: PASSWORD }) =>
  identity.call(deletionRoutes.deleteAccount, { as: bearer(session), body });

const openSalon = () =>
  identity.ok(identityRoutes.signUpProfessional, {
    body: { email: newEmail(), password: PASSWORD, establishment: ESTABLISHMENT },
  });

async function invite(email: string) {
  const [owner, id] = [await openSalon(), randomUUID()];
  const state = { providerId: owner.user.app_metadata.provider_id, active: true };
  await identity.receive('booking.staff.changed', { id, version: 1, state });
  const request = { as: bearer(owner), params: { id }, body: { email } };
  await identity.ok(staffAccessRoutes.inviteStaff, request);
  const mail = (await identity.publishedTo('identity.staff-invitation.requested', email)).at(-1);
  return openSealed(mail.sealedToken);
}

it('exports an account without its secrets, and deletes it only with its password', async () => {
  const { body: session } = await signUp();
  const { id, email } = session.user;
  const as = bearer(session);
  const exported = await identity.ok(exportIdentityData, { as });
  expect(exported).toMatchObject({ account: { id, email, hasPassword: true }, sessions: [{}] });
  expect(JSON.stringify(exported)).not.toMatch(/hash|secret/i);

  expect((await remove(session, {})).code).toBe('wrong_password');
  expect((await remove(session, { currentPassword: 'Un autre' })).code).toBe('wrong_password');
  const valid = { as, body: { currentPassword: PASSWORD } };
  await expectBadInputRefused(identity, deletionRoutes.deleteAccount, valid);

  expect(await identity.traces(id, email)).toEqual([]);
  expect(await identity.published('identity.account.changed', id)).toMatchObject([
    { version: 1 },
    { version: 2, state: null },
  ]);
  expect(await identity.published('identity.account.deleted', id)).toEqual([
    { id, email, emailVerified: false },
  ]);
  expect((await refresh(session)).status).toBe(400);
  expect((await signIn(email)).status).toBe(400);
  expect((await remove(session)).code).toBe('session_not_found');
  expect((await identity.call(exportIdentityData, { as })).code).toBe('user_not_found');
  expect((await signUp({ email })).body.user.id).not.toBe(id);
});

it('ends a staff member’s access, and withdraws the invitations to their address', async () => {
  const email = newEmail();
  const body = { token: await invite(email), password: PASSWORD };
  await identity.ok(staffAccessRoutes.signUpInvited, { body });
  // An address gets one link a minute.
  identity.setClock('2027-03-01T07:02:00Z');
  await invite(email);
  const { body: session } = await signIn(email);
  expect(await identity.ok(exportIdentityData, { as: bearer(session) })).toMatchObject({
    staffInvitations: [{ establishment: ESTABLISHMENT.name }],
  });

  expect((await remove(session)).status).toBe(204);
  expect(await identity.traces(email)).toEqual([]);
  const [ended] = await identity.published('identity.staff-access.ended', session.user.id);
  expect(ended.sessionIds).not.toEqual([]);
});

it('leaves the invitations of an address that the account never proved', async () => {
  const { body: session } = await signUp();
  const token = await invite(session.user.email);
  const exported = await identity.ok(exportIdentityData, { as: bearer(session) });
  expect(exported.staffInvitations).toEqual([]);
  expect((await remove(session)).status).toBe(204);
  await identity.ok(staffAccessRoutes.readInvitation, { body: { token } });
});

it('lets no table that names an account outlive it', async () => {
  const loose = await identity.sql(
    `SELECT attrelid::regclass::text AS name FROM pg_attribute JOIN pg_class c ON c.oid = attrelid
     WHERE relnamespace = 'identity'::regnamespace AND relkind = 'r' AND attname = 'account_id'
       AND NOT EXISTS (SELECT FROM pg_constraint WHERE conrelid = attrelid
         AND confrelid = 'identity.account'::regclass AND confdeltype IN ('c', 'n'))`,
  );
  expect(loose).toEqual([]);
});
