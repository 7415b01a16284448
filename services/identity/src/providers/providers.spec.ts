import { identityExportRoutes, identityRoutes as routes } from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';

const { identity, signUp, signIn, refresh } = identityUnderTest();

const signUpWith = (details) =>
  identity.call(routes.signUpProfessional, {
    body: {
      email: newEmail(),
      password: PASSWORD,
      establishment: { ...ESTABLISHMENT, ...details },
    },
  });

const become = (session, body = {}) =>
  identity.call(routes.becomeProfessional, {
    as: bearer(session),
    body: { establishment: ESTABLISHMENT, ...body },
  });

const registered = ({ app_metadata }) =>
  identity.published('identity.provider.registered', app_metadata.provider_id);

describe('the establishment’s details', () => {
  it('are all announced, in their standard form', async () => {
    const practice = {
      experienceLevel: 'plus-un-an',
      workSchedule: 'temps-partiel',
      workLocation: 'les-deux',
      workplaceType: 'espace-partage',
    };
    const typed = { siret: '732 829 320 00074', website: 'salon.example', email: 'A@b.example' };
    const { body } = await signUpWith({ ...practice, ...typed });
    const tidy = {
      siret: '73282932000074',
      website: 'https://salon.example/',
      email: 'a@b.example',
    };
    expect(await registered(body.user)).toMatchObject([{ state: { ...practice, ...tidy } }]);
    const exported = await identity.ok(identityExportRoutes.exportIdentityData, {
      as: bearer(body),
    });
    expect(exported.establishments).toMatchObject([{ registration: { ...practice, ...tidy } }]);
  });

  it('need no SIRET while it is being created', async () => {
    const { body } = await signUpWith({ siret: ' ', workLocation: '' });
    expect(await registered(body.user)).toMatchObject([
      { state: { siret: null, workLocation: null, website: null } },
    ]);
  });

  it.each([
    ['moins-un-an', undefined, 'Veuillez saisir votre numéro SIRET.'],
    ['plus-un-an', '', 'Veuillez saisir votre numéro SIRET.'],
    ['plus-un-an', '73282932000079', expect.stringContaining('14 chiffres')],
    ['en-creation', '00000000000000', expect.stringContaining('14 chiffres')],
  ])('are refused with %s and the SIRET %p', async (experienceLevel, siret, message) => {
    const { body } = await signUpWith({ experienceLevel, siret });
    expect(body.errors).toEqual({ 'establishment.siret': [message] });
  });

  it('are told of all that is missing at once', async () => {
    const { body } = await signUpWith({ experienceLevel: '', workSchedule: undefined });
    expect(Object.keys(body.errors).sort()).toEqual([
      'establishment.experienceLevel',
      'establishment.siret',
      'establishment.workSchedule',
    ]);
  });
});

describe('a client who becomes a professional', () => {
  it('keeps their account, their sign-in and their password', async () => {
    const { body: session } = await signUp({ data: { referral_source: 'google' } });
    const { id, email } = session.user;
    expect((await become(session)).status).toBe(204);

    const { user } = (await refresh(session)).body;
    expect(user).toMatchObject({
      id,
      role: 'professional',
      app_metadata: { provider_role: 'owner' },
      user_metadata: session.user.user_metadata,
    });
    expect(await registered(user)).toMatchObject([
      { state: { email, owner: { accountId: id, staffId: user.app_metadata.staff_id } } },
    ]);
    expect((await identity.published('identity.account.changed', id)).at(-1).state.role).toBe(
      'professional',
    );
    expect((await signIn(email)).body.user.id).toBe(id);
  });

  it('gets one establishment, even by asking twice at once', async () => {
    const { body: session } = await signUp();
    const name = session.user.id;
    const body = { establishment: { ...ESTABLISHMENT, name } };
    const replies = await Promise.all([become(session, body), become(session, body)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([204, 409]);
    expect(
      await identity.sql(`SELECT 1 FROM identity.provider WHERE registration ->> 'name' = $1`, [
        name,
      ]),
    ).toHaveLength(1);
  });

  it('is refused bad input, an ended sign-in, and an admin’s account', async () => {
    const [{ body: client }, { body: gone }, { body: admin }] = [
      await signUp(),
      await signUp(),
      await signUp(),
    ];
    await expectBadInputRefused(identity, routes.becomeProfessional, {
      as: bearer(client),
      body: { referralSource: 'social', establishment: ESTABLISHMENT },
    });

    await identity.ok(routes.signOut, { as: bearer(gone), query: {} });
    expect((await become(gone)).code).toBe('session_not_found');

    await identity.sql(`UPDATE identity.account SET role = 'admin' WHERE id = $1`, [admin.user.id]);
    expect((await become(admin)).code).toBe('is_admin');
  });
});
