import { conversationRoutes as routes } from '@belle-heure/contracts';
import { serviceUnderTest } from '@belle-heure/testing';
import { messagingService } from '../src/definition';
import { People } from './people';

export const times = (count, act) =>
  Promise.all(Array.from({ length: count }, (_, index) => act(index)));
export const on = (as, { conversationId }, rest = {}) => ({
  as,
  params: { id: conversationId },
  ...rest,
});
export const seqs = ({ items }) => items.map(({ seq }) => seq);

/** Messaging with no sweep running, so that nothing changes behind a test's back, and its calls. */
export function correspondence() {
  const messaging = serviceUnderTest({ ...messagingService, sweeps: [] });
  const people = new People(messaging);
  return {
    messaging,
    people,
    pair: () => Promise.all([people.client('Camille', 'Durand'), people.client()]),
    send: (as, body, headers = {}) => messaging.call(routes.sendMessage, { as, body, headers }),
    unread: async (as) => (await messaging.ok(routes.countUnread, { as })).count,
    list: (as, query = {}) => messaging.ok(routes.listConversations, { as, query }),
    thread: (as, message, query = {}) =>
      messaging.ok(routes.listMessages, on(as, message, { query })),
    read: (as, message) =>
      messaging.ok(routes.markRead, on(as, message, { body: { seq: message.seq } })),
  };
}
