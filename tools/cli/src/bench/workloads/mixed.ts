import {
  conversationRoutes,
  identityRoutes,
  subscriptionRoutes,
  type Message,
} from '@belle-heure/contracts';
import { Dice } from '@belle-heure/demo-data';
import assert from 'node:assert/strict';
import type { Workload } from '../load/drive';
import type { Site } from '../load/site';
import { availability, wantedServices } from './availability';
import { bookings } from './bookings';
import { adminLists, agenda } from './lists';
import { search } from './search';

const PEOPLE = 300;
const BOOKINGS = 8000;

/** Every other workload at once, and some work for each remaining process. */
export async function mixed(site: Site): Promise<Workload> {
  const dice = new Dice(5);
  const services = await wantedServices(site);
  const clients = await site.signInSome('user', PEOPLE);
  const owners = await site.signInSome('professional', PEOPLE);
  const page: Workload = () => ({
    path: `/services/${dice.pick(services).serviceId}`,
    check: (html) => assert.match(html, /<h1/),
  });
  const profile: Workload = () => {
    const { id, token } = dice.pick(clients);
    return {
      path: identityRoutes.getProfile.path,
      token,
      check: (reply) => assert(reply.includes(id)),
    };
  };
  const subscription: Workload = () => ({
    path: subscriptionRoutes.getSubscription.path,
    token: dice.pick(owners).token,
    check: (reply) => assert('standing' in JSON.parse(reply)),
  });
  const message: Workload = () => {
    const rank = dice.roll(PEOPLE);
    const body = { receiverId: owners[rank]?.id, content: 'Bonjour, avez-vous une place ?' };
    return {
      path: conversationRoutes.sendMessage.path,
      token: clients[rank]?.token,
      body,
      check: (reply) => assert.equal((JSON.parse(reply) as Message).content, body.content),
    };
  };
  const booking = (await bookings(site, services, BOOKINGS)).workload;
  let booked = 0;
  const reading = availability(services, 1);
  const weighted: [Workload, number][] = [
    [reading, 12],
    [availability(services, 30), 6],
    [await search(site), 12],
    [await agenda(site), 4],
    [await adminLists(site, 'browse'), 1],
    [await adminLists(site, 'search'), 1],
    // A fast machine would run out of free times.
    [() => (booked++ < BOOKINGS / 2 ? booking() : reading()), 1],
    [page, 3],
    [profile, 4],
    [subscription, 3],
    [message, 2],
  ];
  const workloads = weighted.flatMap(([workload, weight]) =>
    Array<Workload>(weight).fill(workload),
  );
  return () => dice.pick(workloads)();
}
