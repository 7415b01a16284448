import { factorRoutes as routes, identityRoutes, routesByService } from '@belle-heure/contracts';
import { expectBadInputRefused, itOnPostgres } from '@belle-heure/testing';
import { decodeJwt } from 'jose';
import { randomInt } from 'node:crypto';
import { factorsOf } from '../../test/factors';
import { bearer, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';
import { SignUpService } from '../accounts/sign-up.service';
import { resetFactors } from './reset-factors.command';
import { StaleFactorsSweep } from './stale-factors.sweep';

const kit = identityUnderTest({ SMS_CODES: 'on', RATE_LIMITS: 'off' });
const { identity, signUp, signIn, refresh } = kit;
const { enrol, challenge, verify, appCode, smsCode, prove, later, remove, protectedAccount } =
  factorsOf(kit);

const outcome = ({ status, code }) => code ?? status;
const profile = async (session) =>
  outcome(await identity.call(identityRoutes.getProfile, { as: bearer(session) }));
const newPhone = () => ({ factor_type: 'phone', phone: `+26263998${randomInt(1000, 10_000)}` });
const notices = async (email) =>
  (await identity.publishedTo('identity.security.changed', email)).map(({ change }) => change);
const renew = (session, body = {}) =>
  identity.call(routes.renewRecoveryCodes, { as: bearer(session), body });
const recover = (session, code) =>
  identity.call(routes.spendRecoveryCode, { as: bearer(session), body: { code } });
const status = (session) => identity.ok(routes.getFactorStatus, { as: bearer(session) });

describe('an authenticator app', () => {
  it('counts once a code is verified, which ends the other sign-ins', async () => {
    const { body: session } = await signUp();
    const { email } = session.user;
    const { body: factor } = await enrol(session, { friendly_name: 'Zoé', extra: true });
    expect(factor.totp.qr_code).toMatch(/^<svg[^#]+<\/svg>$/);
    expect(factor.totp.uri).toContain(`issuer=Belle%20Heure&secret=${factor.totp.secret}`);
    const { body: other } = await signIn(email);
    expect(await profile(other)).toBe(200);

    const { body: raised } = await prove(session, factor);
    expect(decodeJwt(raised.access_token)).toMatchObject({
      aal: 'aal2',
      amr: [{ method: 'totp' }, { method: 'password' }],
    });
    expect(raised.user.factors).toMatchObject([{ status: 'verified', friendly_name: 'Zoé' }]);
    expect(decodeJwt((await refresh(raised)).body.access_token).aal).toBe('aal2');
    expect(outcome(await refresh(other))).toBe('refresh_token_not_found');
    expect(outcome(await enrol(other))).toBe('session_not_found');
    expect(await notices(email)).toEqual(['factor_added']);
  });

  it('never accepts a code twice, nor an older one, nor one from further than a step', async () => {
    const { factor, pending } = await protectedAccount();
    const session = await pending();
    const used = appCode(factor);
    for (const code of [used, appCode(factor, -1), appCode(factor, 3)]) {
      expect(outcome(await prove(session, factor, code))).toBe('mfa_verification_failed');
    }
    const { body } = await prove(session, factor, appCode(factor, 1).replace(/^.../, '$& '));
    expect(await profile(body)).toBe(200);
  });

  itOnPostgres('lets one of several simultaneous uses of a code win', async () => {
    const { factor, pending } = await protectedAccount();
    const sessions = await Promise.all([pending(), pending(), pending()]);
    const code = appCode(factor, 1);
    const replies = await Promise.all(sessions.map((session) => prove(session, factor, code)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 422, 422]);
  });

  it('limits guesses across sign-ins, and leaves the owner their recovery codes', async () => {
    const { session, factor, pending } = await protectedAccount();
    const { codes } = (await renew(session)).body;
    for (let guess = 0; guess < 5; guess++)
      await prove(await pending(), factor, appCode(factor, 9));
    const owner = await pending();
    expect(outcome(await prove(owner, factor, appCode(factor, 1)))).toBe('over_request_rate_limit');
    expect(outcome(await recover(await pending(), codes[0]))).toBe(200);
    later(61);
    expect(outcome(await prove(owner, factor))).toBe(200);
  });
});

describe('a password alone', () => {
  it('reaches only the routes that complete a sign-in', () => {
    const open = Object.values(routesByService)
      .flatMap((service) => Object.entries(service))
      .filter(([, { access }]) => access === 'first-factor');
    expect(open.map(([name]) => name).sort()).toEqual([
      'challengeFactor',
      'enrolFactor',
      'getFactorStatus',
      'getUser',
      'removeFactor',
      'signOut',
      'spendRecoveryCode',
      'verifyFactor',
    ]);
  });

  it('opens nothing, changes no factor and signs nobody else out', async () => {
    const { session, factor, pending } = await protectedAccount();
    const { body: unfinished } = await enrol(session);
    const { body: intruder } = await refresh(await pending());
    expect(intruder.second_factor_due).toBe('verify');
    expect(await profile(intruder)).toBe('insufficient_aal');
    const refusals = [
      await enrol(intruder),
      await challenge(intruder, unfinished),
      await renew(intruder),
      await remove(intruder, factor),
    ];
    expect(refusals.map(({ status, code }) => `${status} ${code}`)).toEqual(
      [403, 403, 403, 422].map((status) => `${status} insufficient_aal`),
    );
    await identity.ok(identityRoutes.signOut, { as: bearer(intruder) });
    expect([(await refresh(intruder)).status, (await refresh(session)).status]).toEqual([400, 200]);
  });

  it('is enough again once the last factor is removed, or reset by the operator', async () => {
    const [careless, lockedOut] = [await protectedAccount(), await protectedAccount()];
    await renew(careless.session);
    expect(outcome(await remove(lockedOut.session, careless.factor))).toBe('mfa_factor_not_found');
    expect((await remove(careless.session, careless.factor)).body).toEqual({
      id: careless.factor.id,
    });
    expect(decodeJwt((await refresh(careless.session)).body.access_token).aal).toBe('aal1');
    expect((await status(careless.session)).recoveryCodesLeft).toBe(0);

    const reset = (ACCOUNT_EMAIL) => resetFactors(identity.running.app, { ACCOUNT_EMAIL });
    await expect(reset(newEmail())).rejects.toThrow('No account has this address.');
    await reset(lockedOut.email.toUpperCase());
    expect((await refresh(lockedOut.session)).status).toBe(400);
    for (const { pending } of [careless, lockedOut])
      expect(await profile(await pending())).toBe(200);
    expect(await notices(careless.email)).toContain('factor_removed');
    expect(await notices(lockedOut.email)).toContain('factors_reset');
  });
});

describe('a phone', () => {
  it('is sent a code that works once, for five minutes, in the sign-in that asked', async () => {
    const enrolment = newPhone();
    const { factor, pending } = await protectedAccount(enrolment);
    const [session, other] = [await pending(), await pending()];
    expect(session.user.factors[0].phone).toBe(`+**********${enrolment.phone.slice(-2)}`);
    const { body: stale } = await challenge(session, factor);
    later(301);
    expect(outcome(await verify(session, factor, stale.id, await smsCode(stale)))).toBe(
      'mfa_challenge_expired',
    );

    const { body: sent } = await challenge(session, factor);
    const code = await smsCode(sent);
    const wrong = code === '000000' ? '000001' : '000000';
    expect(outcome(await verify(session, factor, sent.id, wrong))).toBe('mfa_verification_failed');
    expect(outcome(await verify(other, factor, sent.id, code))).toBe('mfa_challenge_expired');
    expect(await profile((await verify(session, factor, sent.id, code)).body)).toBe(200);
    expect(outcome(await verify(session, factor, sent.id, code))).toBe('mfa_challenge_expired');
  });

  it('gets one SMS a minute and five an hour from strangers, whoever they are', async () => {
    const enrolment = newPhone();
    const owner = await protectedAccount(enrolment);
    const ask = async (session) => {
      const { body: factor } = await enrol(session, enrolment);
      const reply = await challenge(session, factor);
      await remove(session, factor);
      return outcome(reply);
    };
    const [{ body: stranger }, { body: accomplice }] = [await signUp(), await signUp()];
    expect([await ask(stranger), await ask(stranger)]).toEqual([200, 'over_sms_send_rate_limit']);
    for (const expected of [200, 200, 200, 'over_sms_send_rate_limit']) {
      later(61);
      expect(await ask(accomplice)).toBe(expected);
    }
    expect(outcome(await prove(await owner.pending(), owner.factor))).toBe(200);
  });
});

it('spends each recovery code once, replaces them all, and stores no secret readable', async () => {
  const { session, factor, email, pending } = await protectedAccount();
  const [old, { codes }] = [(await renew(session)).body.codes, (await renew(session)).body];
  expect(new Set(codes).size).toBe(10);
  const stored = JSON.stringify(await identity.contents()) + identity.logs.join('');
  for (const secret of [factor.totp.secret, codes[0], codes[0].replaceAll('-', '')]) {
    expect(stored).not.toContain(secret);
  }
  expect(await profile((await recover(await pending(), ` ${codes[0].toLowerCase()}`)).body)).toBe(
    200,
  );
  const [again, stranger] = [await pending(), await (await protectedAccount()).pending()];
  expect(outcome(await recover(stranger, codes[1]))).toBe('mfa_verification_failed');
  for (const code of [codes[0], ...old.slice(0, 4)]) {
    expect(outcome(await recover(again, code))).toBe('mfa_verification_failed');
  }
  expect((await recover(again, codes[1])).status).toBe(429);
  expect((await status(session)).recoveryCodesLeft).toBe(9);
  expect(await notices(email)).toEqual([
    'factor_added',
    'recovery_codes_renewed',
    'recovery_code_used',
  ]);
});

it('says why it refuses an enrolment, and forgets those left unfinished', async () => {
  const enrolment = { ...newPhone(), friendly_name: 'Mobile' };
  const { session, pending } = await protectedAccount(enrolment);
  expect(outcome(await enrol(session, { friendly_name: ' Mobile ' }))).toBe(
    'mfa_factor_name_conflict',
  );
  expect(outcome(await enrol(session, { ...enrolment, friendly_name: '' }))).toBe(
    'mfa_verified_factor_exists',
  );
  expect(outcome(await enrol(session, { ...newPhone(), phone: '01 99 00 12 34' }))).toBe(
    'phone_not_supported',
  );
  expect(outcome(await renew((await signUp()).body))).toBe('no_factor');
  for (let count = 1; count < 9; count++) await enrol(session);
  later(602);
  expect([outcome(await enrol(session)), outcome(await renew(session))]).toEqual([
    'wrong_password',
    'wrong_password',
  ]);
  expect(outcome(await enrol(session, { current_password: PASSWORD }))).toBe(200);
  expect(outcome(await enrol(session, { current_password: PASSWORD }))).toBe(
    'too_many_enrolled_mfa_factors',
  );
  later(86_400);
  await identity.running.app.get(StaleFactorsSweep).run();
  expect((await pending()).user.factors).toMatchObject([{ friendly_name: 'Mobile' }]);
});

it('refuses bad input, and stores nothing', async () => {
  const { session, factor } = await protectedAccount();
  const [as, params] = [bearer(session), { id: factor.id }];
  const { codes } = (await renew(session)).body;
  const answer = {
    challenge_id: (await challenge(session, factor)).body.id,
    code: appCode(factor, 1),
  };
  for (const [route, request] of [
    [routes.verifyFactor, { params, body: answer }],
    [routes.enrolFactor, { body: { factor_type: 'totp', friendly_name: 'Zoé', issuer: 'Salon' } }],
    [routes.enrolFactor, { body: { ...newPhone(), current_password: PASSWORD } }],
    [routes.challengeFactor, { params, body: { channel: 'sms' } }],
    [routes.spendRecoveryCode, { body: { code: codes[0] } }],
    [routes.renewRecoveryCodes, { body: { currentPassword: PASSWORD } }],
    [routes.removeFactor, { params }],
  ]) {
    await expectBadInputRefused(identity, route, { as, ...request });
  }
});

describe('in production, with no SMS', () => {
  const restart = async (env) => {
    await identity.running.stop();
    identity.env = env;
    await identity.serve();
  };
  let local;
  beforeAll(() => {
    local = identity.env;
    return restart({
      ...local,
      APP_MODE: 'production',
      RATE_LIMITS: 'on',
      CLOCK_FILE: '',
      SILENCE_FILE: '',
      SMS_CODES: '',
    });
  });
  afterAll(() => restart(local));

  it('lets an admin do nothing but enrol, and never remove their last factor', async () => {
    const email = newEmail();
    await identity.running.app.get(SignUpService).createAdmin(email, PASSWORD);
    const { body: first } = await signIn(email);
    expect([first.second_factor_due, await profile(first)]).toEqual(['enrol', 'insufficient_aal']);
    expect(await status(first)).toMatchObject({ types: ['totp'], required: true });
    expect(outcome(await enrol(first, newPhone()))).toBe('mfa_phone_enroll_not_enabled');

    const { body: factor } = await enrol(first);
    const { body: session } = await prove(first, factor);
    expect(await profile(session)).toBe(200);
    expect(outcome(await remove(session, factor))).toBe('last_factor_required');
    await prove(session, (await enrol(session)).body);
    expect(outcome(await remove(session, factor))).toBe(200);
    expect(await profile((await signUp()).body)).toBe(200);
  });
});
