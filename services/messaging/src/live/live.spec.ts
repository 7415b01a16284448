import { conversationRoutes as routes, LIVE_CLOSE, liveRoutes } from '@belle-heure/contracts';
import { startService } from '@belle-heure/service-kit';
import { claimsOf, eventually, HttpClient, itOnPostgres, TEST_ORIGIN } from '@belle-heure/testing';
import { People } from '../../test/people';
import { PostOffice } from '../../test/post-office';
import { Tab } from '../../test/tab';
import { MAX_FRAME_BYTES, MAX_FRAMES_PER_BEAT } from './connection';
import { SOCKETS_PER_ACCOUNT } from './hub';

const office = new PostOffice();
const { messaging } = office;
const people = new People(messaging);

const pair = () => Promise.all([people.client(), people.client()]);
const open = (user, options?) => Tab.open(messaging.url, user, options);
const contents = (tab) => tab.all('message').map(({ message }) => message.content);

/** Another server on the same database, which shares nothing else with the first. */
async function withReplica(settings, work) {
  const env = { ...messaging.env, LOG_LEVEL: 'silent', ...settings };
  const running = await startService(messaging.definition, env);
  const replica = Object.assign(new HttpClient(), { url: `http://127.0.0.1:${running.port}` });
  try {
    return await work(replica);
  } finally {
    await running.stop();
  }
}

describe('delivery', () => {
  it('reaches every tab of both sides on any process, in order, and nobody else', async () => {
    const [[a, b], stranger] = [await pair(), await people.client()];
    await people.say(a, b, 'Avant');
    await withReplica({}, async (replica) => {
      const [own, here, there, outside] = await Promise.all([
        open(a),
        open(b),
        Tab.open(replica.url, b),
        open(stranger),
      ]);
      expect(there.frames).toEqual([
        { type: 'ready', heartbeatMs: 25_000 },
        { type: 'unread', count: 1 },
      ]);
      const sent = await Promise.all(
        Array.from({ length: 20 }, (_, index) =>
          people.say(a, b, `N° ${index}`, index % 2 ? replica : messaging),
        ),
      );
      sent.sort((x, y) => x.seq - y.seq);
      for (const [tab, mine] of [
        [own, true],
        [here, false],
        [there, false],
      ]) {
        await eventually(() =>
          expect(tab.all('message').map(({ message }) => message)).toEqual(
            sent.map((message) => ({ ...message, mine })),
          ),
        );
        await tab.waitFor('unread', { count: mine ? 0 : 21 });
      }

      const params = { id: sent[0].conversationId };
      const conversation = await messaging.ok(routes.markRead, { as: b, params });
      await there.waitFor('unread', { count: 0 });
      await there.waitFor('conversation', { conversation });
      await own.waitFor('conversation', { conversation: { peerReadSeq: 21 } });
      await replica.ok(routes.blockPeer, { as: b, params });
      await own.waitFor('conversation', { conversation: { canWrite: false } });
      expect(outside.frames.map(({ type }) => type)).toEqual(['ready', 'unread']);
    });
  });

  it('tells an establishment’s team, and no other, that a booking or the agenda changed', async () => {
    const salon = await people.salon();
    const [owner, staff, rival] = await Promise.all(
      [salon, await messaging.tokens.professional(salon), await people.salon()].map((user) =>
        open(user),
      ),
    );
    const event = await office.booking(await office.person(), salon.providerId);
    await office.publish(event);
    for (const tab of [owner, staff]) await tab.waitFor('booking-changed', { bookingId: event.id });
    await messaging.receive('booking.agenda.changed', { id: salon.providerId });
    for (const tab of [owner, staff]) await tab.waitFor('agenda-changed');
    expect([...rival.all('booking-changed'), ...rival.all('agenda-changed')]).toEqual([]);
  });

  it('drops a reader that does not keep up, and goes on serving the others', async () => {
    const [a, b] = await pair();
    const [slow, quick] = [await open(b), await open(b)];
    slow.socket.pause();
    const dropped = () => messaging.logs.some((line) => line.includes('dropped a slow reader'));
    let sent = 0;
    // The system's own buffers take a few megabytes first.
    while (!dropped() && sent++ < 1500) await people.say(a, b, '€'.repeat(4000));
    expect(dropped()).toBe(true);
    slow.socket.resume();
    expect(await slow.closed).toBe(1006);
    expect(contents(slow).length).toBeLessThan(sent);
    await eventually(() => expect(contents(quick)).toHaveLength(sent));
  });

  itOnPostgres('sends everyone to catch up when it may have missed a notice', async () => {
    const [a, b] = await pair();
    const tab = await open(b);
    await messaging.sql(
      `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
       WHERE datname = current_database() AND application_name = 'messaging-live'`,
    );
    expect(await tab.closed).toBe(LIVE_CLOSE.reconnect);
    await people.say(a, b, 'Pendant');
    const again = await eventually(() => open(b));
    await again.waitFor('unread', { count: 1 });
    await people.say(a, b, 'Après');
    await again.waitFor('message', { message: { content: 'Après' } });
  });
});

describe('the token', () => {
  const until = (time, accountId?) =>
    messaging.tokens.user({ role: 'user' }, new Date(`2027-03-01T${time}Z`), accountId);

  it('must be a good one, in the first frame', async () => {
    const auth = (token) => JSON.stringify({ type: 'auth', token });
    const owing = await messaging.tokens.sign({
      ...claimsOf({ role: 'user' }),
      second_factor_due: 'verify',
    });
    for (const [frame, code] of [
      [auth(owing), LIVE_CLOSE.unauthorized],
      [auth('faux'), LIVE_CLOSE.unauthorized],
      [auth((await until('06:59:00')).token), LIVE_CLOSE.unauthorized],
      ['{"type":"auth"}', LIVE_CLOSE.badFrame],
      ['null', LIVE_CLOSE.badFrame],
      [Buffer.from([0xff]), LIVE_CLOSE.badFrame],
      ['x'.repeat(MAX_FRAME_BYTES + 1), 1009],
    ]) {
      const tab = await Tab.connect(messaging.url);
      tab.socket.send(frame);
      expect([await tab.closed, tab.frames]).toEqual([code, []]);
    }
  });

  it('is asked for again before it expires, and nothing is delivered once it has', async () => {
    const user = await people.known(await until('07:15:00'));
    const [idle, renewing, usurper] = [await open(user), await open(user), await open(user)];
    messaging.setClock('2027-03-01T07:14:01Z');
    await renewing.waitFor('renew');
    renewing.authenticate(await until('07:30:00', user.accountId));
    await renewing.waitFor('renewed');
    usurper.authenticate(await until('07:30:00'));
    expect(await usurper.closed).toBe(LIVE_CLOSE.unauthorized);

    messaging.setClock('2027-03-01T07:15:01Z');
    await people.say(await people.client(), user, 'Secret');
    await renewing.waitFor('message', { message: { content: 'Secret' } });
    expect([await idle.closed, contents(idle)]).toEqual([LIVE_CLOSE.unauthorized, []]);
    messaging.setClock('2027-03-01T07:30:01Z');
    expect(await renewing.closed).toBe(LIVE_CLOSE.unauthorized);
  });
});

describe('the connection', () => {
  it('is a WebSocket, from our own pages only', async () => {
    const user = await people.client();
    expect((await messaging.call(liveRoutes.openLiveSocket)).code).toBe('upgrade_required');
    const headers = { 'x-forwarded-proto': 'http', 'x-forwarded-host': 'localhost:3000' };
    for (const origin of ['http://other.test', 'null', `${TEST_ORIGIN}.other.test`]) {
      await expect(open(user, { origin, headers })).rejects.toThrow('403');
    }
    for (const origin of [TEST_ORIGIN, 'http://localhost:3000'])
      await open(user, { origin, headers });
  });

  it('is limited in frames, and in number for an account', async () => {
    const user = await people.client();
    const [noisy] = await Promise.all(
      Array.from({ length: SOCKETS_PER_ACCOUNT }, () => open(user)),
    );
    const extra = await Tab.connect(messaging.url);
    extra.authenticate(user);
    expect(await extra.closed).toBe(LIVE_CLOSE.tooMany);
    for (let sent = 0; sent < MAX_FRAMES_PER_BEAT; sent++) noisy.socket.ping();
    expect(await noisy.closed).toBe(LIVE_CLOSE.tooMany);
    await open(user);
  });

  it('ends when it never signs in or stops answering the heartbeat', async () => {
    const user = await people.client();
    await withReplica({ LIVE_HEARTBEAT_SECONDS: '1' }, async ({ url }) => {
      const [alive, dead, anonymous] = [
        await Tab.open(url, user),
        await Tab.open(url, user, { autoPong: false }),
        await Tab.connect(url),
      ];
      expect([await anonymous.closed, await dead.closed]).toEqual([LIVE_CLOSE.unauthorized, 1006]);
      await eventually(() => expect(alive.all('heartbeat').length).toBeGreaterThan(1));
    });
  });

  it('is refused by a full process, and never keeps one from stopping', async () => {
    const user = await people.client();
    const [polite, deaf] = await withReplica({ LIVE_MAX_SOCKETS: '2' }, async ({ url }) => {
      const tabs = [await Tab.open(url, user), await Tab.open(url, user)];
      await expect(Tab.connect(url)).rejects.toThrow('503');
      tabs[1].socket.pause();
      return tabs;
    });
    deaf.socket.resume();
    expect([await polite.closed, await deaf.closed]).toEqual([
      LIVE_CLOSE.reconnect,
      LIVE_CLOSE.reconnect,
    ]);
  });
});
