import { conversationRoutes as routes } from '@belle-heure/contracts';
import { itOnPostgres } from '@belle-heure/testing';
import { correspondence, on, seqs, times } from '../../test/correspondence';
import { UnreadMailSweep } from './unread-mail.sweep';

const { messaging, people, pair, unread, list, thread, read } = correspondence();

describe('reading', () => {
  it('lists the latest first, by pages, and finds names whatever their accents', async () => {
    const me = await people.client();
    const peers = [
      await people.client('Éloïse', 'Lœuillet'),
      await people.salon('L’Atelier 100% Beauté'),
      await people.client('Jean-Noël', 'Çelik'),
    ];
    for (const [index, peer] of peers.entries()) {
      messaging.setClock(`2027-03-01T07:0${index}:00Z`);
      await people.say(peer, me);
    }
    const names = async (query) => (await list(me, query)).items.map(({ peer }) => peer.name);
    expect(await names({ pageSize: 2 })).toEqual(['Jean-Noël Çelik', 'L’Atelier 100% Beauté']);
    expect(await names({ pageSize: 2, page: 2 })).toEqual(['Éloïse Lœuillet']);
    expect(await list(me, { page: 9 })).toMatchObject({ items: [], total: 3 });
    for (const [search, expected] of [
      ['eloise', ['Éloïse Lœuillet']],
      ['LOEUILLET ÉLO', ['Éloïse Lœuillet']],
      ["l'atelier beaute", ['L’Atelier 100% Beauté']],
      ['%', ['L’Atelier 100% Beauté']],
      ['jean noel celik', ['Jean-Noël Çelik']],
      ['_', []],
    ]) {
      expect([search, await names({ search })]).toEqual([search, expected]);
    }
  });

  it('pages a thread backwards, and forwards from a cursor', async () => {
    const [a, b] = await pair();
    const [sent] = await times(5, () => people.say(a, b));
    for (const [query, expected, hasMore] of [
      [{}, [4, 5], true],
      [{ before: 4 }, [2, 3], true],
      [{ before: 3 }, [1, 2], false],
      [{ after: 0 }, [1, 2], true],
      [{ after: 3 }, [4, 5], false],
      [{ after: 5 }, [], false],
    ]) {
      const page = await thread(b, sent, { ...query, pageSize: 2 });
      expect([query, seqs(page), page.hasMore]).toEqual([query, expected, hasMore]);
    }
  });

  itOnPostgres('skips nothing when it catches up while both sides write', async () => {
    const [a, b] = await pair();
    const first = await people.say(a, b);
    let done = false;
    const writing = times(60, (index) => (index % 2 ? people.say(a, b) : people.say(b, a))).finally(
      () => (done = true),
    );
    const seen = [];
    for (let last = false; !last;) {
      last = done;
      seen.push(...seqs(await thread(b, first, { after: seen.at(-1) ?? 0, pageSize: 100 })));
    }
    await writing;
    expect(seen).toEqual(Array.from({ length: 61 }, (_, index) => index + 1));
    expect([await unread(a), await unread(b)]).toEqual([30, 31]);
  });

  it('marks read up to a message, never backwards and never ahead', async () => {
    const [a, b] = await pair();
    const [first, second] = [await people.say(a, b), await people.say(a, b)];
    await people.say(b, a);
    await people.say(a, b);
    await people.say(await people.client(), b);
    expect(await read(b, second)).toMatchObject({ unreadCount: 1, readSeq: 2 });
    expect(await read(b, first)).toMatchObject({ unreadCount: 1, readSeq: 2 });
    expect((await thread(a, first)).items.map(({ read }) => read)).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect([await unread(a), await unread(b)]).toEqual([1, 2]);
    expect(await read(b, { ...first, seq: 99 })).toMatchObject({ unreadCount: 0, readSeq: 4 });
    expect(await messaging.ok(routes.markRead, on(a, first))).toMatchObject({ unreadCount: 0 });
  });

  it('is a 404 to anyone else, staff and admins included', async () => {
    const [camille, salon] = [await people.client(), await people.salon()];
    const [message, stranger] = [await people.say(camille, salon), await people.client()];
    const before = await messaging.contents();
    const guarded = Object.values(routes).filter(({ path }) => path.includes('/conversations/:id'));
    expect(guarded).toHaveLength(6);
    for (const as of [
      stranger,
      await messaging.tokens.professional(salon),
      await messaging.tokens.user({ role: 'admin' }),
    ]) {
      for (const route of guarded) {
        const body = route.method === 'POST' ? { reason: 'spam' } : undefined;
        const { code } = await messaging.call(route, on(as, message, { body }));
        expect([route.path, code]).toEqual([route.path, 'conversation_not_found']);
      }
    }
    expect(await messaging.contents()).toEqual(before);
  });
});

describe('the mail about unread messages', () => {
  async function mailsAt(time, { accountId }) {
    messaging.setClock(`2027-03-01T${time}:00Z`);
    await times(2, () => messaging.running.app.get(UnreadMailSweep).run());
    const rows = await messaging.sql(
      'SELECT data FROM messaging.notification WHERE account_id = $1 ORDER BY created_at',
      [accountId],
    );
    return rows.map(({ data }) => `${data.senderName}: ${data.excerpt}`);
  }

  it('is asked for once a run, ten minutes after its first message', async () => {
    const [a, b] = await pair();
    await people.say(a, b, 'Un');
    expect(await mailsAt('07:09', b)).toEqual([]);
    await people.say(a, b, 'Deux');
    expect(await mailsAt('07:12', b)).toEqual(['Camille Durand: Deux']);
    const third = await people.say(a, b, 'Trois');
    expect(await mailsAt('08:00', b)).toHaveLength(1);
    await read(b, third);
    await people.say(a, b, 'x'.repeat(300));
    expect((await mailsAt('08:12', b)).slice(1)).toEqual([`Camille Durand: ${'x'.repeat(200)}…`]);
  });

  it('is not asked for after a read or a block, nor for the demo’s messages', async () => {
    const [[a, b], [c, d]] = [await pair(), await pair()];
    await read(a, await people.say(b, a));
    await messaging.ok(routes.blockPeer, on(a, await people.say(d, a)));
    await messaging.silently(() => people.say(c, a));
    expect(await mailsAt('09:00', a)).toEqual([]);
    await people.say(c, a, 'Pour de vrai');
    expect(await mailsAt('09:12', a)).toEqual(['Camille Durand: Pour de vrai']);
  });
});
