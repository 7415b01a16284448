import { factorRoutes as routes } from '@belle-heure/contracts';
import { Clock } from '@belle-heure/service-kit';
import { openSealed } from '@belle-heure/testing';
import { TOTP } from 'otpauth';
import { bearer } from './identity';

/** Plays the owner of an authenticator app or of a phone. */
export function factorsOf({ identity, signUp, signIn }) {
  const now = () => identity.running.app.get(Clock).now().getTime();
  const enrol = (session, body = {}) =>
    identity.call(routes.enrolFactor, {
      as: bearer(session),
      body: { factor_type: 'totp', ...body },
    });
  const challenge = (session, { id }) =>
    identity.call(routes.challengeFactor, { as: bearer(session), params: { id }, body: {} });
  const verify = (session, { id }, challenge_id, code) =>
    identity.call(routes.verifyFactor, {
      as: bearer(session),
      params: { id },
      body: { challenge_id, code },
    });
  const appCode = ({ totp: { secret } }, steps = 0) =>
    new TOTP({ secret }).generate({ timestamp: now() + steps * 30_000 });
  const smsCode = async ({ id }) =>
    openSealed((await identity.published('identity.sms-code.requested', id))[0].sealedCode);

  /** Challenges a factor and answers, with the right code unless one is given. */
  async function prove(session, factor, code?) {
    const { body } = await challenge(session, factor);
    return verify(
      session,
      factor,
      body.id,
      code ?? (factor.totp ? appCode(factor) : await smsCode(body)),
    );
  }

  return {
    enrol,
    challenge,
    verify,
    appCode,
    smsCode,
    prove,
    later: (seconds) => identity.setClock(new Date(now() + seconds * 1000).toISOString()),
    remove: (session, { id }) =>
      identity.call(routes.removeFactor, { as: bearer(session), params: { id } }),
    /** A new account with one verified factor, and a way to sign in to it by password alone. */
    async protectedAccount(enrolment = {}) {
      const { body: first } = await signUp();
      const { body: factor } = await enrol(first, enrolment);
      const { body: session } = await prove(first, factor);
      const { email } = first.user;
      return { session, factor, email, pending: async () => (await signIn(email)).body };
    },
  };
}
