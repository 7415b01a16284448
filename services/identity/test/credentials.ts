import { credentialRoutes as routes, identityRoutes } from '@belle-heure/contracts';
import { openSealed, TEST_START } from '@belle-heure/testing';
import { bearer, PASSWORD } from './identity';

export const NEW_PASSWORD = 'Un tout autre mot de passe';

/** Plays someone who resets or changes their password or address. */
export function credentialsOf({ identity, signUp }) {
  const instant = (seconds) => Date.parse(TEST_START) + seconds * 1000;
  const after = (seconds) => identity.setClock(new Date(instant(seconds)).toISOString());
  const recover = (email) => identity.call(routes.recover, { body: { email } });
  const reset = (token, password = NEW_PASSWORD) =>
    identity.call(routes.resetPassword, { body: { token, password } });
  const update = (session, body) =>
    identity.call(routes.updateUser, {
      as: bearer(session),
      body: { current_password: PASSWORD, ...body },
    });
  const confirm = (token) => identity.call(routes.confirmEmailChange, { body: { token } });
  const userOf = (session) => identity.ok(identityRoutes.getUser, { as: bearer(session) });
  const codesOf = (replies) => replies.map(({ code }) => code ?? 'ok').sort();
  const verified = async () => (await identity.silently(() => signUp())).body;
  const noticesTo = async (email) =>
    (await identity.publishedTo('identity.security.changed', email)).map(({ change }) => change);

  async function tokens(kind, email) {
    const events = await identity.publishedTo(`identity.${kind}.requested`, email);
    return Promise.all(events.map(({ sealedToken }) => openSealed(sealedToken)));
  }

  async function resetLink({ user }) {
    expect((await recover(user.email)).status).toBe(200);
    return (await tokens('password-reset', user.email)).at(-1);
  }

  async function changeLink(session, email) {
    expect((await update(session, { email })).status).toBe(200);
    return (await tokens('email-change', email)).at(-1);
  }

  return {
    instant,
    after,
    recover,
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
  };
}
