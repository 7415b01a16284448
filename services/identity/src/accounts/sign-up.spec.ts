import { identityRoutes as routes } from '@belle-heure/contracts';
import { decodeJwt } from 'jose';
import { bearer, ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';
import { createAdmin } from './create-admin.command';

const { identity, signUp, signIn } = identityUnderTest();

describe('a client', () => {
  it('gets a session at once, and the acceptance of the Terms is recorded', async () => {
    const data = { username: 'Zoé L.', referral_source: 'social' };
    const { status, body } = await signUp({ data, gotrue_meta_security: {} });
    expect(status).toBe(200);
    expect(await identity.ok(routes.getUser, { as: bearer(body) })).toMatchObject({
      role: 'user',
      user_metadata: data,
    });
    const [account] = await identity.sql('SELECT * FROM identity.account WHERE id = $1', [
      body.user.id,
    ]);
    expect(account.terms_accepted_at.toISOString()).toMatch(/^2027-03-01T07:0/);
  });

  it('cannot choose a role', async () => {
    const { body } = await signUp({ role: 'admin', data: { role: 'admin', provider_id: 'x' } });
    expect(decodeJwt(body.access_token).role).toBe('user');
    expect(body.user.app_metadata).toEqual({
      role: 'user',
      provider: 'email',
      providers: ['email'],
    });
  });

  it('has one account per address, whatever its case or surrounding spaces', async () => {
    const email = newEmail();
    await signUp({ email: ` ${email.toUpperCase()} ` });
    expect((await signUp({ email })).body).toMatchObject({
      code: 422,
      error_code: 'user_already_exists',
      msg: 'Cette adresse email est déjà utilisée. Veuillez en choisir une autre.',
    });
    expect((await signIn(`${email.toUpperCase()} `)).status).toBe(200);
  });

  it('is refused a taken username, and offered a free one', async () => {
    await signUp({ data: { username: 'Éloïse' } });
    const { code, body } = await signUp({ data: { username: ' éloïse '.normalize('NFD') } });
    expect([code, body.msg]).toEqual([
      'username_taken',
      "Ce nom d'utilisateur est déjà pris. Veuillez en choisir un autre.",
    ]);
    expect(body.suggestedUsername).toMatch(/^éloïse\d{6}$/);
    expect((await signUp({ data: { username: body.suggestedUsername } })).status).toBe(200);
  });

  it('gets a username made from the address when giving none', async () => {
    const usernames = [];
    for (const domain of ['a', 'b']) {
      usernames.push(
        (await signUp({ email: `marie+rdv@${domain}.example` })).body.user.user_metadata.username,
      );
    }
    expect(usernames).toEqual(['marie', expect.stringMatching(/^marie\d{6}$/)]);
  });

  it('needs a password of six characters', async () => {
    expect((await signUp({ password: 'abcde' })).code).toBe('weak_password');
    expect((await signUp({ password: 'abcdef' })).status).toBe(200);
  });

  it('gets one account from simultaneous sign-ups', async () => {
    const email = newEmail();
    const replies = await Promise.all([1, 2, 3, 4].map(() => signUp({ email })));
    expect(replies.map(({ code }) => code).sort()).toEqual([
      ...Array(3).fill('user_already_exists'),
      undefined,
    ]);
  });

  it('saves a name and a phone, and other services are told', async () => {
    const { body: session } = await signUp();
    const body = { firstName: 'Zoé', lastName: 'Lœuillet', phone: '06.12.34.56.78', role: 'admin' };
    await identity.ok(routes.updateProfile, { as: bearer(session), body });
    const saved = { firstName: 'Zoé', lastName: 'Lœuillet', phone: '+33612345678', role: 'user' };
    expect(await identity.ok(routes.getProfile, { as: bearer(session) })).toMatchObject(saved);
    expect(await identity.published('identity.account.changed', session.user.id)).toMatchObject([
      { version: 1, state: { firstName: null } },
      { version: 2, state: saved },
    ]);
  });
});

describe('a professional', () => {
  const signUpAs = (email, establishment = ESTABLISHMENT) =>
    identity.call(routes.signUpProfessional, {
      body: { email, password: PASSWORD, establishment },
    });

  it('gets an establishment, named in the token and announced', async () => {
    const email = newEmail();
    const claims = decodeJwt((await signUpAs(email)).body.access_token);
    expect(claims).toMatchObject({ role: 'professional', provider_role: 'owner' });
    expect(
      await identity.published('identity.provider.registered', claims.provider_id),
    ).toMatchObject([
      {
        state: {
          email,
          phone: '+33199001234',
          owner: { accountId: claims.sub, staffId: claims.staff_id },
        },
      },
    ]);
  });

  it('leaves nothing half-made when refused', async () => {
    const { email } = (await signUp()).body.user;
    const before = await identity.contents();
    expect((await signUpAs(email)).code).toBe('user_already_exists');
    const { body } = await signUpAs(newEmail(), {
      ...ESTABLISHMENT,
      types: [],
      siret: '73282932000079',
    });
    expect(body.errors).toEqual({
      'establishment.types': ["Veuillez sélectionner au moins un type d'établissement"],
      'establishment.siret': [expect.stringContaining('SIRET')],
    });
    expect(await identity.contents()).toEqual(before);
  });
});

it('makes an admin by command', async () => {
  const email = newEmail();
  await createAdmin(identity.running.app, { ADMIN_EMAIL: email, ADMIN_PASSWORD: PASSWORD });
  expect((await signIn(email)).body.user.role).toBe('admin');
});
