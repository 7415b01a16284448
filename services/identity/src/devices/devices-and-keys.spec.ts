import { deviceRoutes as routes, identityRoutes } from '@belle-heure/contracts';
import { startService } from '@belle-heure/service-kit';
import { expectBadInputRefused, HttpClient } from '@belle-heure/testing';
import { decodeJwt, decodeProtectedHeader } from 'jose';
import { bearer, identityUnderTest, PASSWORD } from '../../test/identity';
import { identityService } from '../definition';
import { SigningKeys } from '../keys/signing-keys';

const { identity, token, signUp, refresh } = identityUnderTest({ ACCESS_TOKEN_SECONDS: '3600' });

const IPHONE =
  'Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Mobile/15E148 Safari/604.1';
const FIREFOX = 'Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0';

const idOf = (session) => decodeJwt(session.access_token).session_id;
const devicesOf = async (session) =>
  (await identity.ok(routes.listDevices, { as: bearer(session) })).items;
const signInFrom = async ({ user: { email } }, agent) =>
  (await token('password', { email, password: PASSWORD }, { 'user-agent': agent })).body;

describe('devices', () => {
  it('lists this one first, then the latest used, by browser and system', async () => {
    const { body: desk } = await signUp({}, { 'user-agent': FIREFOX });
    const phone = await signInFrom(desk, IPHONE);
    await signInFrom(desk, 'Appelez le 3615/1.0 (vite)');
    identity.setClock('2027-03-01T07:20:00Z');
    await refresh(phone);
    expect(await devicesOf(desk)).toMatchObject([
      { id: idOf(desk), browser: 'Firefox', system: 'Windows', handheld: false, current: true },
      {
        browser: 'Safari',
        system: 'iOS',
        handheld: true,
        current: false,
        signedInAt: expect.stringContaining('T07:0'),
        lastUsedAt: expect.stringContaining('T07:2'),
      },
      { browser: null, system: null },
    ]);

    identity.setClock('2027-06-01T07:00:00Z');
    expect(await devicesOf(await signInFrom(desk, FIREFOX))).toHaveLength(1);
  });

  it('ends one sign-in of the caller’s, which can then neither see nor end the others', async () => {
    const { body: desk } = await signUp();
    const [phone, { body: stranger }] = [await signInFrom(desk, IPHONE), await signUp()];
    const revoking = (by, target) => ({ as: bearer(by), params: { id: idOf(target) } });
    expect((await identity.call(routes.revokeDevice, revoking(stranger, phone))).status).toBe(404);

    await expectBadInputRefused(identity, routes.revokeDevice, revoking(desk, phone));
    expect((await refresh(phone)).code).toBe('refresh_token_not_found');
    for (const route of Object.values(routes)) {
      expect((await identity.call(route, revoking(phone, desk))).code).toBe('session_not_found');
    }
    expect(await devicesOf(desk)).toHaveLength(1);
  });
});

describe('signing keys', () => {
  const replica = new HttpClient();
  let running;
  beforeAll(async () => {
    running = await startService(identityService, { ...identity.env, LOG_LEVEL: 'silent' });
    replica.url = `http://127.0.0.1:${running.port}`;
  });
  afterAll(() => running.stop());

  const kidOf = (session) => decodeProtectedHeader(session.access_token).kid;
  const published = async () =>
    (await replica.ok(identityRoutes.getKeys)).keys.map(({ kid }) => kid);
  const sweep = () =>
    Promise.all([identity.running, running].map(({ app }) => app.get(SigningKeys).run()));
  const refreshOnReplica = ({ refresh_token }) =>
    replica.ok(identityRoutes.token, {
      query: { grant_type: 'refresh_token' },
      body: { refresh_token },
    });

  it('publishes a key before it signs and keeps the last for its tokens, on every replica', async () => {
    identity.setClock('2027-03-01T07:05:00Z');
    const { body: first } = await signUp();
    const rotate = () => identityService.commands['keys-rotate'](identity.running.app, {});
    await rotate();
    await rotate();
    const [next, ...earlier] = await published();
    expect(earlier).toEqual([kidOf(first)]);

    identity.setClock('2027-03-01T07:14:00Z');
    const before = await refreshOnReplica(first);
    expect(kidOf(before)).toBe(kidOf(first));

    identity.setClock('2027-03-01T08:10:00Z');
    await sweep();
    const after = await refreshOnReplica(before);
    expect([kidOf(after), kidOf((await refresh(after)).body)]).toEqual([next, next]);
    expect(await published()).toEqual([next, kidOf(first)]);
    await replica.ok(identityRoutes.getUser, { as: bearer(before) });

    identity.setClock('2027-03-01T08:40:00Z');
    expect(await published()).toEqual([next]);
    await sweep();
    expect(await identity.sql('SELECT kid FROM identity.signing_key')).toEqual([{ kid: next }]);
  });

  it('makes one new key after 30 days, however many replicas sweep', async () => {
    identity.setClock('2027-03-30T07:00:00Z');
    await sweep();
    expect(await published()).toHaveLength(1);
    identity.setClock('2027-04-01T07:00:00Z');
    await sweep();
    expect(await published()).toHaveLength(2);
  });
});
