import { identityRoutes, identityStatisticsRoutes as routes } from '@belle-heure/contracts';
import { ESTABLISHMENT, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';

const { identity, signUp, signIn } = identityUnderTest();

it('counts clients and owners, and neither staff nor admins', async () => {
  const { user } = await identity.ok(identityRoutes.signUpProfessional, {
    body: { email: newEmail(), password: PASSWORD, establishment: ESTABLISHMENT },
  });
  const [admin, staff] = [newEmail(), newEmail()];
  for (const email of [admin, staff, newEmail(), newEmail()]) await signUp({ email });
  await identity.sql(`UPDATE identity.account SET role = 'admin' WHERE email = $1`, [admin]);
  await identity.sql(
    `UPDATE identity.account
     SET role = 'professional', provider_id = $2, provider_role = 'staff', staff_id = id
     WHERE email = $1`,
    [staff, user.app_metadata.provider_id],
  );

  const as = { token: (await signIn(admin)).body.access_token };
  expect(await identity.ok(routes.getAccountStatistics, { as })).toEqual({
    clients: 2,
    professionals: 1,
  });
});
