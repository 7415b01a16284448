import { credentialRoutes, identityRoutes } from '@belle-heure/contracts';
import { startService, type RunningService } from '@belle-heure/service-kit';
import { HttpClient, openSealed, TEST_START } from '@belle-heure/testing';
import fc from 'fast-check';
import { bearer, identityUnderTest, newEmail, PASSWORD } from '../../test/identity';
import { identityService } from '../definition';
import { addressList, clientAddress } from './client-address';
import { OldCountersSweep } from './old-counters.sweep';
import { Throttle } from './throttle';

const { identity, signUp } = identityUnderTest({ RATE_LIMITS: 'on' });
const replica = new HttpClient();
let running: RunningService;

beforeAll(async () => {
  running = await startService(identityService, identity.env, { write: () => undefined });
  replica.url = `http://127.0.0.1:${running.port}`;
}, 60_000);
afterEach(() => identity.sql('DELETE FROM identity.throttle_counter'));

const from = (address) => ({ 'x-forwarded-for': address });
const [HOME, SALON] = ['203.0.113.1', '203.0.113.2'];
const after = (seconds) =>
  identity.setClock(new Date(Date.parse(TEST_START) + seconds * 1000).toISOString());
const newAccount = async (address = HOME) => (await signUp({}, from(address))).body;
const tally = (replies) =>
  replies.reduce((counts, { status }) => ({ ...counts, [status]: (counts[status] ?? 0) + 1 }), {});

/** All at once, and from each replica in turn. */
const burst = async (length, send) =>
  tally(
    await Promise.all(
      Array.from({ length }, (_, index) => send(index % 2 ? replica : identity, index)),
    ),
  );

const signIn = (client, address, email, password = PASSWORD) =>
  client.call(identityRoutes.token, {
    query: { grant_type: 'password' },
    headers: from(address),
    body: { email, password },
  });

describe('on two replicas', () => {
  afterAll(() => running.stop());

  it('allows five guesses, known address or not, then asks for a wait of up to 40 seconds', async () => {
    const known = (await newAccount()).user.email;
    for (const email of [newEmail(), known]) {
      expect(await burst(9, (client) => signIn(client, SALON, email, 'faux'))).toEqual({
        400: 5,
        429: 4,
      });
    }
    const refusal = await signIn(replica, SALON, known.toUpperCase());
    expect(refusal.body).toMatchObject({
      error_code: 'over_request_rate_limit',
      msg: 'Veuillez patienter avant de réessayer.',
    });
    expect(refusal.headers.get('retry-after')).toMatch(/^([1-3]?\d|40)$/);
    expect((await signIn(identity, HOME, known)).status).toBe(200);
    after(90);
    expect((await signIn(identity, SALON, known)).status).toBe(200);
    expect(JSON.stringify(await identity.sql('TABLE identity.throttle_counter'))).not.toMatch(
      /@|203\.0/,
    );
  });

  it('stops guesses from many addresses, but not the owner at home or with a reset link', async () => {
    const { email } = (await newAccount()).user;
    const guesses = await burst(33, (client, index) =>
      signIn(client, `198.51.100.${index}`, email, 'faux'),
    );
    expect(guesses).toEqual({ 400: 30, 429: 3 });
    expect((await signIn(replica, HOME, email)).status).toBe(200);
    expect((await signIn(replica, SALON, email)).status).toBe(429);

    await identity.ok(credentialRoutes.recover, { body: { email } });
    const [link] = await identity.publishedTo('identity.password-reset.requested', email);
    const body = { token: await openSealed(link.sealedToken), password: PASSWORD };
    await replica.ok(credentialRoutes.resetPassword, { body, headers: from(SALON) });
    expect((await signIn(identity, SALON, email)).status).toBe(200);
  });

  it('stops one IPv6 prefix from trying many accounts, and lets in the team that works there', async () => {
    const [regular, newcomer] = [await newAccount('2001:db8::1'), await newAccount()];
    const replies = [];
    for (let round = 0; round < 10; round++) {
      replies.push(
        await burst(10, (client, index) =>
          signIn(client, `2001:db8::${round}:${index}`, newEmail()),
        ),
      );
    }
    expect(replies).toEqual(Array(10).fill({ 400: 10 }));
    expect((await signIn(replica, '2001:db8::ffff', newcomer.user.email)).status).toBe(429);
    expect((await signIn(replica, '2001:db8::ffff', regular.user.email)).status).toBe(200);
    expect((await signIn(replica, '2001:db8:0:1::1', newcomer.user.email)).status).toBe(200);
  }, 120_000);

  it('counts no success, nor one colleague’s typing against another', async () => {
    const [{ user }, clumsy] = [await newAccount(), await newAccount()];
    await burst(8, (client) => signIn(client, SALON, clumsy.user.email, 'faux'));
    expect(await burst(24, (client) => signIn(client, SALON, user.email))).toEqual({ 200: 24 });
  });

  it('limits refused sign-ups and requests for reset links', async () => {
    const body = { email: (await newAccount()).user.email, password: PASSWORD };
    const headers = from(SALON);
    expect(
      await burst(12, (client) => client.call(identityRoutes.signUp, { body, headers })),
    ).toEqual({ 422: 10, 429: 2 });
    expect((await signUp({}, headers)).status).toBe(200);
    const recover = (client) =>
      client.call(credentialRoutes.recover, { body: { email: newEmail() }, headers });
    expect(await burst(32, recover)).toEqual({ 200: 30, 429: 2 });
  });

  it('limits guesses at the current password in one sign-in, and leaves the others alone', async () => {
    const intruder = await newAccount();
    const { body: owner } = await signIn(identity, HOME, intruder.user.email);
    const change = (client, session, current_password) =>
      client.call(credentialRoutes.updateUser, {
        as: bearer(session),
        body: { password: 'Un autre mot de passe', current_password },
      });
    expect(await burst(7, (client) => change(client, intruder, 'faux'))).toEqual({
      422: 5,
      429: 2,
    });
    expect((await change(replica, owner, PASSWORD)).status).toBe(200);
  });
});

it('charges no quota for a refused attempt, and sweeps only the counters that have run out', async () => {
  const throttle = identity.running.app.get(Throttle);
  const [short, long] = [
    { key: 'a', count: 1, seconds: 600 },
    { key: 'a', count: 2, seconds: 3600 },
  ];
  await throttle.take([short, long]);
  await expect(throttle.take([short, long])).rejects.toMatchObject({ status: 429 });
  after(1200);
  await identity.running.app.get(OldCountersSweep).run();
  expect(await identity.sql('SELECT count FROM identity.throttle_counter')).toEqual([{ count: 1 }]);
});

describe('the client’s address', () => {
  const gateways = addressList(['10.1.0.0/16', '::1']);

  it('is the peer’s, whatever it claims, unless the peer is the gateway', () => {
    fc.assert(
      fc.property(fc.ipV4(), fc.oneof(fc.ipV4(), fc.ipV6(), fc.string()), (peer, claimed) => {
        fc.pre(!peer.startsWith('10.1.'));
        expect(clientAddress(peer, claimed, gateways)).toBe(peer);
      }),
      { seed: 1 },
    );
  });

  it.each([
    ['10.1.2.3', '203.0.113.7', '203.0.113.7'],
    ['::ffff:10.1.2.3', '::ffff:203.0.113.7', '203.0.113.7'],
    ['::1', '2001:DB8:0:1:a:b:c:d', '2001:db8:0:1::'],
    ['10.1.2.3', '203.0.113.7, 203.0.113.8', '10.1.2.3'],
    ['10.1.2.3', undefined, '10.1.2.3'],
  ])('from %s, forwarding %s, is %s', (peer, forwarded, expected) => {
    expect(clientAddress(peer, forwarded, gateways)).toBe(expected);
  });
});
