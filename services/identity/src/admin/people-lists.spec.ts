import {
  adminAccountRoutes as accounts,
  adminProfessionalRoutes as professionals,
  identityRoutes,
  staffAccessRoutes,
} from '@belle-heure/contracts';
import { expectBadInputRefused, openSealed } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { consoleOf } from '../../test/console';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';

const underTest = identityUnderTest();
const { identity, signUp, signIn } = underTest;
const { newAdmin, newOwner, act, suspend, logOf } = consoleOf(underTest);

const SIRET = '73282932000074';
let admin;
beforeAll(async () => {
  admin = await newAdmin();
});

const read = (route, query) => identity.ok(route, { as: bearer(admin), query });
const idsOf = async (route, query) => (await read(route, query)).items.map(({ id }) => id);
const providerIdOf = ({ user }) => user.app_metadata.provider_id;
const find = async (id) => (await read(professionals.listProfessionals, { search: id })).items[0];

function change(id, version, details) {
  const state = { ...ESTABLISHMENT, timeZone: 'Europe/Paris', listed: true, ...details };
  return identity.receive('catalogue.establishment.changed', { id, version, state });
}

async function newClient(email, profile) {
  const { body: session } = await signUp({ email });
  await identity.ok(identityRoutes.updateProfile, { as: bearer(session), body: profile });
  return session;
}

describe('accounts', () => {
  it('finds clients whatever the accents, by phone and by id, and sorts and filters them', async () => {
    const lastName = 'Lefèvre';
    const zoe = await newClient('zoe@test.example', { firstName: 'Zoé', lastName });
    const anna = await newClient('anna@test.example', { lastName, phone: '06 39 98 12 34' });
    await newOwner({ name: 'Chez Lefèvre' });
    await suspend(admin, zoe);
    const found = (query) => idsOf(accounts.listClientAccounts, query);

    const byEmail = { search: 'LEFEVRE', sort: 'email', direction: 'asc' };
    expect(await found(byEmail)).toEqual([anna.user.id, zoe.user.id]);
    expect(await found({ search: 'lefevre zoe' })).toEqual([zoe.user.id]);
    expect(await found({ search: '+33 6 39 98 12' })).toEqual([anna.user.id]);
    expect(await found({ search: anna.user.id })).toEqual([anna.user.id]);
    expect(await found({ ...byEmail, status: 'suspended' })).toEqual([zoe.user.id]);
    expect(await found({ ...byEmail, status: 'active' })).toEqual([anna.user.id]);
    expect(await idsOf(accounts.listAdminAccounts)).toEqual([admin.user.id]);

    const csv = String(await read(accounts.exportClientAccounts, { search: 'lefevre anna' }));
    expect(csv.split('\r\n').slice(1)).toEqual([
      `;Lefèvre;anna;anna@test.example;Non;06 39 98 12 34;Actif;01/03/2027 08:00;;${anna.user.id}`,
      '',
    ]);
  });

  it('finds staff by their establishment, whose agenda a suspension closes to them', async () => {
    const owner = await newOwner({ name: 'Atelier Ébène' });
    const [providerId, id, email] = [providerIdOf(owner), randomUUID(), newEmail()];
    const state = { providerId, active: true };
    await identity.receive('booking.staff.changed', { id, version: 1, state });
    const invitation = { as: bearer(owner), params: { id }, body: { email } };
    await identity.ok(staffAccessRoutes.inviteStaff, invitation);
    const [mail] = await identity.publishedTo('identity.staff-invitation.requested', email);
    const body = { token: await openSealed(mail.sealedToken), password: PASSWORD };
    await identity.ok(staffAccessRoutes.signUpInvited, { body });

    expect((await read(accounts.listStaffAccounts, { search: 'ebene' })).items).toMatchObject([
      { email, establishment: { id: providerId, name: 'Atelier Ébène' } },
    ]);
    expect(String(await read(accounts.exportStaffAccounts))).toContain('\r\nAtelier Ébène;');
    const { body: member } = await signIn(email);
    await suspend(admin, member);
    const [ended] = await identity.published('identity.staff-access.ended', member.user.id);
    expect(ended.sessionIds).toHaveLength(1);
    expect(await find(providerId)).toMatchObject({ status: 'pending', staffAccounts: 1 });
  });
});

describe('professionals', () => {
  const found = (query) => idsOf(professionals.listProfessionals, query);
  const verify = (id) => act(professionals.verifyProfessional, admin, id);
  const badges = async (id) =>
    (await identity.published('identity.provider-verification.changed', id)).map(
      ({ state }) => state.siret,
    );

  it('has a row for each establishment, filtered by status and type', async () => {
    const owners = [
      await newOwner({ name: 'Zinc Trio', siret: SIRET }),
      await newOwner({ name: 'Écrin Trio', types: ['barbier', 'institut'] }),
      await newOwner({ name: 'Fil Trio', siret: SIRET }),
    ];
    const [zinc, ecrin, fil] = owners.map(providerIdOf);
    await Promise.all([verify(zinc), verify(fil), suspend(admin, owners[2])]);
    const trio = { search: 'trio', sort: 'name', direction: 'asc' };

    expect(await found(trio)).toEqual([ecrin, fil, zinc]);
    expect(await found({ ...trio, status: 'verified' })).toEqual([zinc]);
    expect(await found({ ...trio, status: 'pending' })).toEqual([ecrin]);
    expect(await found({ ...trio, status: 'suspended' })).toEqual([fil]);
    expect(await found({ ...trio, type: 'institut' })).toEqual([ecrin]);
    expect(await found({ search: owners[1].user.email })).toEqual([ecrin]);
    expect(await found({ ...trio, search: '732 829 320' })).toEqual([fil, zinc]);
    expect(String(await read(professionals.exportProfessionals, { search: zinc }))).toContain(
      'Zinc Trio;Coiffure;Lyon;01 99 00 12 34;732 829 320 00074;Vérifié;',
    );
  });

  it('follows the establishment’s changes in any order, and keeps what was declared', async () => {
    const id = providerIdOf(await newOwner({ name: 'Premier nom' }));
    await change(id, 3, { name: 'Dernier nom', types: ['domicile'] });
    await change(id, 2, { name: 'Autre nom' });
    expect(await found({ search: 'dernier', type: 'domicile' })).toEqual([id]);
    expect(await find(id)).toMatchObject({
      name: 'Dernier nom',
      signUp: { name: 'Premier nom', experienceLevel: 'en-creation' },
    });
  });

  it('verifies only with a SIRET, and undoes it, recording each change once', async () => {
    const id = providerIdOf(await newOwner());
    expect((await verify(id)).code).toBe('siret_missing');
    expect((await verify(randomUUID())).status).toBe(404);
    await change(id, 2, { siret: SIRET });
    await Promise.all([verify(id), verify(id)]);
    await act(professionals.unverifyProfessional, admin, id, 'Radié');

    expect(await badges(id)).toEqual([SIRET, null]);
    const log = (await logOf(admin, id)).map(({ action, reason }) => `${action} ${reason}`);
    expect(log.sort()).toEqual(['professional.unverified Radié', 'professional.verified null']);
  });

  it('is pending again once its SIRET changes', async () => {
    const id = providerIdOf(await newOwner({ siret: SIRET }));
    await verify(id);
    await change(id, 2, { siret: SIRET });
    expect((await find(id)).status).toBe('verified');
    await change(id, 3, { siret: '00000001800010' });
    expect((await find(id)).status).toBe('pending');
    expect(await badges(id)).toEqual([SIRET, null]);
  });

  it('refuses a bad query', async () => {
    const query = { search: 'a', status: 'pending', type: 'barbier', sort: 'name' };
    const valid = { as: bearer(admin), query };
    await expectBadInputRefused(identity, professionals.listProfessionals, valid);
  });
});
