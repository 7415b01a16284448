import {
  conversationRoutes as routes,
  LIVE_CLOSE,
  messagingExportRoutes,
  preferenceRoutes,
} from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { People } from '../../test/people';
import { changed, PostOffice } from '../../test/post-office';
import { Tab } from '../../test/tab';
import { WITHOUT_CLIENT } from './without-client';

const office = new PostOffice();
const { messaging } = office;
const people = new People(messaging);

it('exports an account’s conversations, then erases them, closes its sockets and says so', async () => {
  const [as, peer, third] = [await office.person(), await office.person(), await office.person()];
  const { conversationId: id } = await people.say(as, peer, 'Ici Ysaline');
  await people.say(peer, as, 'Bonjour Ysaline');
  await people.say(third, peer, 'Sans rapport');
  const report = { reason: 'spam', details: 'Trop insistant' };
  await messaging.ok(routes.reportConversation, { as, params: { id }, body: report });
  await messaging.ok(routes.blockPeer, { as, params: { id } });
  const choice = { as, body: { reviewEmail: false } };
  await messaging.ok(preferenceRoutes.updatePreferences, choice);
  const [tab, peerTab] = [await Tab.open(messaging.url, as), await Tab.open(messaging.url, peer)];

  expect(await messaging.ok(messagingExportRoutes.exportMessagingData, { as })).toMatchObject({
    conversations: [
      {
        with: peer.username,
        blockedAt: expect.any(String),
        messages: [
          { mine: true, content: 'Ici Ysaline' },
          { mine: false, content: 'Bonjour Ysaline' },
        ],
      },
    ],
    conversationReports: [report],
    preferences: { reviewEmail: false, reminderEmail: true },
  });

  await messaging.deleteAccount(as);
  expect(await tab.closed).toBe(LIVE_CLOSE.unauthorized);
  await peerTab.waitFor('unread', { count: 1 });
  peerTab.socket.close();
  expect((await messaging.call(preferenceRoutes.updatePreferences, choice)).status).toBe(401);
  await office.introduce(as);
  await office.settled();

  expect(office.subjects(as)).toEqual(['Votre compte a été supprimé']);
  expect(await messaging.traces('Ysaline', 'insistant', as.username, as.phone, id)).toEqual([]);
  expect(await messaging.ok(routes.listConversations, { as: peer })).toMatchObject({ total: 1 });
});

it('takes the client out of mail that waits or comes late, and still tells the salon', async () => {
  const [as, salon] = [await office.person(), await office.salon()];
  const details = { notes: 'Allergie', bookedFor: { firstName: 'Tugdual', lastName: null } };
  // Mail to an establishment that messaging has not heard of waits.
  await office.publish(await office.booking(as, randomUUID(), details));
  await office.settled('establishment not known yet');
  expect(await messaging.traces('Allergie')).toEqual(['messaging.notification: Allergie']);

  await messaging.deleteAccount(as);
  const late = await office.booking(as, salon.providerId, details);
  await office.publish(late, changed(late, 'client', { ...WITHOUT_CLIENT, status: 'cancelled' }));
  await office.settled('establishment not known yet');

  expect(await messaging.traces('Allergie', 'Tugdual', 'Lœuillet', as.phone)).toEqual([]);
  expect(office.subjects(as).slice(1)).toEqual(['Votre compte a été supprimé']);
  expect(office.lastMail(salon).text).toContain('qui a supprimé son compte a annulé');
  expect(JSON.stringify(office.mailbox.mails(salon.email))).not.toMatch(/Allergie|Tugdual/);
});

it('tells an owner that an admin closed their establishment, and its clients why they are cancelled', async () => {
  const [client, salon] = [await office.person(), await office.salon()];
  const { accountId: id, providerId: ownedProviderId, email } = salon;
  const deletion = { id, email, emailVerified: true, ownedProviderId, byAdmin: true };
  await messaging.receive('identity.account.deleted', deletion);
  const booking = await office.booking(client, ownedProviderId);
  const provider = { ...booking.state.provider, phone: '', closed: true };
  await office.publish(
    changed(booking, 'professional', {
      status: 'cancelled',
      cancelledBy: 'professional',
      provider,
    }),
  );
  await office.settled('establishment not known yet');

  expect(office.lastMail(salon).text).toMatch(
    /Belle Heure a supprimé votre compte[^]*retiré du site/,
  );
  expect(office.lastMail(client).text).toContain('n’est plus sur Belle Heure');
  expect(office.lastMail(client).text).not.toContain('Téléphone');
});
