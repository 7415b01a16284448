import { identityRoutes, staffAccessRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused, openSealed, TEST_START } from '@belle-heure/testing';
import { decodeJwt } from 'jose';
import { randomUUID } from 'node:crypto';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';
import { MAX_INVITATIONS_A_DAY } from './staff-access.service';

const { identity, signUp, signIn, refresh } = identityUnderTest();

const after = (minutes) =>
  identity.setClock(new Date(Date.parse(TEST_START) + minutes * 60_000).toISOString());
const read = (token) => identity.call(routes.readInvitation, { body: { token } });
const join = (token, password = PASSWORD) =>
  identity.call(routes.signUpInvited, { body: { token, password } });
const accept = (session, token) =>
  identity.call(routes.acceptInvitation, { as: bearer(session), body: { token } });

async function openTeam() {
  const { user } = await identity.ok(identityRoutes.signUpProfessional, {
    body: { email: newEmail(), password: PASSWORD, establishment: ESTABLISHMENT },
  });
  const { provider_id: providerId, staff_id: ownerId } = user.app_metadata;
  const owner = async () => bearer((await signIn(user.email)).body);
  const as = await owner();
  const staffId = randomUUID();
  const setActive = (active, version, id = staffId) =>
    identity.receive('booking.staff.changed', { id, version, state: { providerId, active } });
  await setActive(true, 1);

  async function invite(email = newEmail(), id = staffId) {
    const reply = await identity.call(routes.inviteStaff, { as, params: { id }, body: { email } });
    const mail = (await identity.publishedTo('identity.staff-invitation.requested', email)).at(-1);
    return { ...reply, email, token: mail && (await openSealed(mail.sealedToken)) };
  }
  async function hire() {
    const { email, token } = await invite();
    await join(token);
    return (await signIn(email)).body;
  }
  const revoke = (id = staffId) => identity.call(routes.revokeStaffAccess, { as, params: { id } });
  const statuses = async () =>
    (await identity.ok(routes.listStaffAccess, { as: await owner() })).items.map((a) => a.status);
  const grants = { role: 'professional', provider_id: providerId, provider_role: 'staff' };
  return { as, user, ownerId, staffId, grants, setActive, invite, hire, revoke, statuses };
}

it('lets an invited person create a staff account, once', async () => {
  const team = await openTeam();
  const { email, token } = await team.invite();
  expect(await team.statuses()).toEqual(['invited']);
  expect((await read(token)).body).toEqual({
    email,
    establishmentName: ESTABLISHMENT.name,
    hasAccount: false,
  });
  expect((await join(token, 'abc')).code).toBe('weak_password');

  const replies = await Promise.all([join(token), join(token)]);
  expect(replies.map(({ code }) => code).sort()).toEqual(['link_used', undefined]);
  const { body: session } = await signIn(email);
  expect(decodeJwt(session.access_token)).toMatchObject({ ...team.grants, staff_id: team.staffId });
  expect(session.user.email_confirmed_at).not.toBeNull();
  expect(await team.statuses()).toEqual(['active']);
  expect((await team.invite()).code).toBe('already_joined');
  expect((await identity.call(routes.listStaffAccess, { as: bearer(session) })).status).toBe(403);
  expect(JSON.stringify([await identity.contents(), identity.logs])).not.toContain(token);
});

it('lets a client join with the invited address alone, and one team at a time', async () => {
  const [team, rival] = [await openTeam(), await openTeam()];
  const [{ body: earlier }, { body: stranger }] = [await signUp(), await signUp()];
  const { body: client } = await signIn(earlier.user.email);
  const { token } = await team.invite(client.user.email);
  after(2);
  const second = await rival.invite(client.user.email);

  expect((await read(token)).body.hasAccount).toBe(true);
  expect((await join(token)).code).toBe('user_already_exists');
  expect((await accept(stranger, token)).code).toBe('other_address');
  expect((await accept(client, token)).status).toBe(204);
  expect((await refresh(client)).body.user.app_metadata).toMatchObject(team.grants);
  expect((await refresh(earlier)).code).toBe('refresh_token_not_found');
  expect((await accept(client, second.token)).code).toBe('already_professional');
  await team.revoke();
  expect((await accept((await signIn(client.user.email)).body, second.token)).status).toBe(204);
});

it('resends, replaces, withdraws and lets expire', async () => {
  const team = await openTeam();
  const first = await team.invite();
  expect((await team.invite(first.email)).code).toBe('too_many_links');
  after(2);
  const again = await team.invite(first.email);
  expect([(await read(first.token)).status, (await read(again.token)).status]).toEqual([200, 200]);

  const corrected = await team.invite();
  expect((await join(again.token)).code).toBe('link_expired');
  await team.revoke();
  after(4);
  const last = await team.invite(corrected.email);
  expect((await join(corrected.token)).code).toBe('link_expired');
  after(7 * 24 * 60 + 5);
  expect((await join(last.token)).code).toBe('link_expired');
  expect(await team.statuses()).toEqual(['expired']);
});

it.each([
  ['revoked', (team) => team.revoke()],
  ['deactivated', (team) => team.setActive(false, 2)],
])('makes someone who is %s a signed-out client', async (_how, end) => {
  const team = await openTeam();
  const session = await team.hire();
  await end(team);
  expect((await refresh(session)).code).toBe('refresh_token_not_found');
  const { app_metadata: grants } = (await signIn(session.user.email)).body.user;
  expect([grants.role, grants.provider_id]).toEqual(['user', undefined]);
  expect(await team.statuses()).toEqual([]);
  expect(await identity.published('identity.staff-access.ended', session.user.id)).toMatchObject([
    {
      sessionIds: [decodeJwt(session.access_token).session_id],
      staffId: decodeJwt(session.access_token).staff_id,
    },
  ]);
});

it('invites nobody inactive, ignores a late deactivation, and never shuts the owner out', async () => {
  const team = await openTeam();
  await team.setActive(false, 2);
  expect((await team.invite()).code).toBe('staff_inactive');
  await team.setActive(true, 3);
  await team.hire();
  await team.setActive(false, 2);
  await team.setActive(false, 2, team.ownerId);
  expect((await team.revoke(team.ownerId)).status).toBe(404);
  expect(await team.statuses()).toEqual(['active']);
  expect((await team.invite(team.user.email, randomUUID())).body.errors).toHaveProperty('email');
});

it('invites before the replica arrives, but admits only the establishment’s own staff', async () => {
  const [team, rival] = [await openTeam(), await openTeam()];
  await rival.hire();
  expect((await team.invite(newEmail(), rival.staffId)).code).toBe('staff_not_found');
  expect((await team.revoke(rival.staffId)).status).toBe(404);

  const [own, foreign] = [randomUUID(), randomUUID()];
  const [early, wrong] = [
    await team.invite(newEmail(), own),
    await team.invite(newEmail(), foreign),
  ];
  expect((await join(early.token)).status).toBe(503);
  await team.setActive(true, 1, own);
  await rival.setActive(true, 1, foreign);
  expect((await join(early.token)).status).toBe(204);
  expect((await join(wrong.token)).code).toBe('link_not_found');
  expect(await rival.statuses()).toEqual(['active']);
});

it('caps an establishment’s invitations for the day', async () => {
  const team = await openTeam();
  for (let sent = 0; sent < MAX_INVITATIONS_A_DAY; sent++) {
    expect((await team.invite()).status).toBe(201);
  }
  expect((await team.invite()).code).toBe('too_many_invitations');
});

it('refuses bad input, and stores nothing', async () => {
  const team = await openTeam();
  const member = { as: team.as, params: { id: team.staffId } };
  await expectBadInputRefused(identity, routes.inviteStaff, {
    ...member,
    body: { email: newEmail() },
  });
  const { token } = await team.invite();
  await expectBadInputRefused(identity, routes.readInvitation, { body: { token } });
  await expectBadInputRefused(identity, routes.signUpInvited, {
    body: { token, password: PASSWORD },
  });
  await expectBadInputRefused(identity, routes.revokeStaffAccess, member);
  const { body: client } = await signUp();
  const body = { token: (await team.invite(client.user.email)).token };
  await expectBadInputRefused(identity, routes.acceptInvitation, { as: bearer(client), body });
});
