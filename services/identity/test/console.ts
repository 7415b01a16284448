import { adminAccountRoutes, auditRoutes, identityRoutes } from '@belle-heure/contracts';
import { createAdmin } from '../src/accounts/create-admin.command';
import { bearer, ESTABLISHMENT, newEmail, PASSWORD } from './identity';

/** What the admin console's tests share, over the result of `identityUnderTest`. */
export function consoleOf({ identity, signIn }) {
  async function newAdmin() {
    const email = newEmail();
    await createAdmin(identity.running.app, { ADMIN_EMAIL: email, ADMIN_PASSWORD: PASSWORD });
    return (await signIn(email)).body;
  }
  const act = (route, admin, id, reason) =>
    identity.call(route, { as: bearer(admin), params: { id }, body: { reason } });

  return {
    newAdmin,
    act,
    suspend: (admin, { user }) => act(adminAccountRoutes.suspendAccount, admin, user.id, 'Fraude'),
    restore: (admin, { user }) => act(adminAccountRoutes.restoreAccount, admin, user.id),
    logOf: async (admin, targetId) =>
      (await identity.ok(auditRoutes.identity, { as: bearer(admin), query: { targetId } })).items,
    newOwner: (details = {}) =>
      identity.ok(identityRoutes.signUpProfessional, {
        body: {
          email: newEmail(),
          password: PASSWORD,
          establishment: { ...ESTABLISHMENT, ...details },
        },
      }),
  };
}
