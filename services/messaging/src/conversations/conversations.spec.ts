import {
  conversationReportRoutes,
  conversationRoutes as routes,
  MAX_MESSAGE_LENGTH,
  NEW_CONVERSATIONS_PER_HOUR,
} from '@belle-heure/contracts';
import { expectBadInputRefused } from '@belle-heure/testing';
import { randomUUID } from 'node:crypto';
import { correspondence, on, seqs, times } from '../../test/correspondence';

const { messaging, people, pair, send, unread, list, thread } = correspondence();

describe('sending', () => {
  it('gives one thread to an establishment and its owner, which staff cannot see', async () => {
    const [camille, salon] = [await people.client('Camille', 'Durand'), await people.salon()];
    await people.say(camille, salon.providerId, '  <b>Bonjour</b>\r\nà vous ');
    await people.say(camille, salon.accountId);
    const reply = await people.say(salon, camille, 'Bienvenue');

    expect((await list(camille)).items).toMatchObject([
      {
        peer: { id: salon.providerId, kind: 'establishment', name: 'Salon Zoé' },
        lastMessage: { ...reply, mine: false },
        unreadCount: 1,
      },
    ]);
    expect((await list(salon)).items).toMatchObject([
      { peer: { id: camille.accountId, kind: 'user', name: 'Camille Durand' }, unreadCount: 2 },
    ]);
    expect((await thread(salon, reply)).items[0].content).toBe('<b>Bonjour</b>\nà vous');
    const staff = await messaging.tokens.professional(salon);
    expect([(await list(staff)).total, await unread(staff)]).toEqual([0, 0]);
  });

  it('shows a person under their latest name and avatar, and an owner as their salon', async () => {
    const [camille, salon] = [await people.client('Camille', 'Durand'), await people.salon()];
    await people.say(camille, salon.providerId);
    const avatarId = randomUUID();
    const account = { email: 'z@test.example', username: 'zl', role: 'user', phone: null };
    const names = { firstName: 'Zoé', lastName: 'Lœuillet', createdAt: '2027-01-01T00:00:00Z' };
    for (const { accountId: id } of [camille, salon]) {
      const state = { ...account, ...names, avatarId };
      await messaging.receive('identity.account.changed', { id, version: 2, state });
    }
    expect((await list(salon)).items).toMatchObject([{ peer: { name: 'Zoé Lœuillet', avatarId } }]);
    expect((await list(camille)).items).toMatchObject([
      { peer: { name: 'Salon Zoé', avatarId: null } },
    ]);
  });

  it('refuses in French what is blank, too long, to oneself or to nobody', async () => {
    const [salon, other, erased] = [await people.salon(), ...(await pair())];
    await messaging.receive('identity.account.changed', {
      id: erased.accountId,
      version: 2,
      state: null,
    });
    const before = await messaging.contents();
    for (const [receiverId, content, status, detail] of [
      [other.accountId, ' \n ', 400, /saisir un message/],
      [other.accountId, 'é'.repeat(MAX_MESSAGE_LENGTH + 1), 400, /4\s000 caractères au maximum/],
      [salon.accountId, 'Moi', 422, /à vous-même/],
      [salon.providerId, 'Moi', 422, /à vous-même/],
      [erased.accountId, 'Allô', 404, /destinataire n’existe pas/],
      [randomUUID(), 'Allô', 404, /destinataire n’existe pas/],
    ]) {
      const body = { detail: expect.stringMatching(detail) };
      expect(await send(salon, { receiverId, content })).toMatchObject({ status, body });
    }
    expect(await messaging.contents()).toEqual(before);
    await people.say(salon, other, 'é'.repeat(MAX_MESSAGE_LENGTH));
  });

  it('works between two people whose accounts it has not heard of yet', async () => {
    const [early, late] = await times(2, () => messaging.tokens.user());
    const sending = people.say(early, late);
    await list(early);
    await people.known(late);
    await sending;
    expect((await list(late)).items[0].peer.name).toBe('Nouveau membre');
    await people.known(early);
    expect((await list(late)).items[0].peer.name).toBe(early.username);
  });

  it.each([
    ['an id', () => [{ id: randomUUID() }, {}]],
    ['an Idempotency-Key', () => [{}, { 'idempotency-key': 'essai-1' }]],
  ])('stores once a send that is retried with %s, even at once', async (_, marks) => {
    const [[a, b], stranger, [id, headers]] = [await pair(), await people.client(), marks()];
    const body = { receiverId: b.accountId, content: 'Une fois', ...id };
    const replies = await times(6, () => send(a, body, headers));
    for (const reply of replies)
      expect(reply).toMatchObject({ status: 201, body: replies[0].body });
    expect([await unread(b), seqs(await thread(b, replies[0].body))]).toEqual([1, [1]]);

    for (const change of [{ content: 'Autre' }, { receiverId: stranger.accountId }]) {
      expect((await send(a, { ...body, ...change }, headers)).code).toBe('idempotency_key_reused');
    }
    // A key is its sender's own; an id is not.
    expect((await send(stranger, body, headers)).status).toBe(id.id ? 422 : 201);
  });

  it('limits new conversations in an hour, and not messages in the old ones', async () => {
    const [spammer, last] = await pair();
    const targets = await times(NEW_CONVERSATIONS_PER_HOUR + 3, () => people.client());
    const replies = await Promise.all(
      targets.map(({ accountId }) => send(spammer, { receiverId: accountId, content: 'Promo' })),
    );
    expect(replies.filter(({ code }) => code === 'too_many_conversations')).toHaveLength(3);
    await people.say(spammer, targets[replies.findIndex(({ status }) => status === 201)]);
    messaging.setClock('2027-03-01T08:05:00Z');
    await people.say(spammer, last);
  });
});

describe('opening', () => {
  const open = (as, receiverId, openingMessage?) =>
    messaging.ok(routes.openConversation, { as, body: { receiverId, openingMessage } });

  it('sends the opening message only the first time, whatever the race', async () => {
    const [camille, salon] = [await people.client(), await people.salon()];
    const opened = await times(8, (index) =>
      index % 2
        ? open(camille, salon.providerId, 'Bonjour')
        : open(salon, camille.accountId, 'Salut'),
    );
    expect(new Set(opened.map(({ id }) => id)).size).toBe(1);
    expect(seqs(await thread(camille, { conversationId: opened[0].id }))).toEqual([1]);
  });

  it('lists a conversation only once it has a message', async () => {
    const [a, b] = await pair();
    expect(await open(a, b.accountId)).toMatchObject({ lastMessage: null, canWrite: true });
    expect((await list(b)).total).toBe(0);
    await open(a, b.accountId, 'Bonjour');
    expect((await list(b)).total).toBe(1);
  });
});

describe('blocking and reporting', () => {
  it('stops both sides until whoever blocked lifts it', async () => {
    const [a, b] = await pair();
    const message = await people.say(a, b);
    const body = { receiverId: b.accountId, content: message.content };
    expect(await messaging.ok(routes.blockPeer, on(b, message))).toMatchObject({
      blockedByMe: true,
      canWrite: false,
    });
    expect(await messaging.ok(routes.unblockPeer, on(a, message))).toMatchObject({
      blockedByMe: false,
      canWrite: false,
    });
    expect((await send(a, body)).body).toMatchObject({
      status: 403,
      detail: 'Vous ne pouvez plus écrire à ce contact.',
    });
    expect((await send(b, { ...body, receiverId: a.accountId })).body.detail).toMatch(/Débloquez/);
    expect((await send(a, { ...body, id: message.id })).body).toEqual(message);
    await messaging.ok(routes.unblockPeer, on(b, message));
    expect((await people.say(a, b)).seq).toBe(2);
  });

  it('shows admins what was reported, and nothing written since', async () => {
    const [[a, b], admin] = [await pair(), await messaging.tokens.user({ role: 'admin' })];
    const message = await people.say(a, b, 'Insulte');
    const report = (as) =>
      messaging.call(
        routes.reportConversation,
        on(as, message, { body: { reason: 'harassment', details: 'Ça suffit' } }),
      );
    expect((await report(a)).code).toBe('nothing_to_report');
    const [made, again] = (await times(2, () => report(b))).sort((x, y) => x.status - y.status);
    expect([made.status, again.code]).toEqual([201, 'already_reported']);
    await people.say(a, b, 'Encore');

    const params = { id: made.body.id };
    expect(
      (await messaging.ok(conversationReportRoutes.listConversationReports, { as: admin })).items,
    ).toMatchObject([
      {
        ...params,
        reporter: { id: b.accountId },
        reported: { name: 'Camille Durand' },
        details: 'Ça suffit',
      },
    ]);
    for (const query of [{}, { after: 0 }, { before: 9 }]) {
      const { items } = await messaging.ok(conversationReportRoutes.listReportedMessages, {
        as: admin,
        params,
        query,
      });
      expect(items).toMatchObject([{ content: 'Insulte', mine: false }]);
    }
    expect(
      (await messaging.call(conversationReportRoutes.listReportedMessages, on(admin, message)))
        .status,
    ).toBe(404);
    expect(
      (await messaging.call(conversationReportRoutes.listReportedMessages, { as: b, params }))
        .status,
    ).toBe(403);
    expect((await report(b)).status).toBe(201);
  });
});

it('refuses bad input on every route', async () => {
  const [[a, b], admin] = [await pair(), await messaging.tokens.user({ role: 'admin' })];
  const [message, receiverId] = [await people.say(b, a), b.accountId];
  const { id } = await messaging.ok(
    routes.reportConversation,
    on(a, message, { body: { reason: 'spam' } }),
  );
  const query = { before: 9, after: 0, pageSize: 5 };
  for (const [route, request] of [
    [
      routes.sendMessage,
      { as: b, body: { receiverId: a.accountId, content: 'Oui', id: randomUUID() } },
    ],
    [routes.openConversation, { as: a, body: { receiverId, openingMessage: 'Oui' } }],
    [routes.listConversations, { as: a, query: { search: 'a', page: 1 } }],
    [routes.getConversation, on(a, message)],
    [routes.listMessages, on(a, message, { query })],
    [routes.markRead, on(a, message, { body: { seq: 1 } })],
    [routes.blockPeer, on(a, message)],
    [routes.unblockPeer, on(a, message)],
    [routes.reportConversation, on(a, message, { body: { reason: 'scam', details: 'Oui' } })],
    [conversationReportRoutes.listConversationReports, { as: admin, query: { page: 1 } }],
    [conversationReportRoutes.listReportedMessages, { as: admin, params: { id }, query }],
  ]) {
    await expectBadInputRefused(messaging, route, request);
  }
});
