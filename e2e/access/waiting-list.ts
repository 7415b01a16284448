import type { Page, WaitingRequest } from '@belle-heure/contracts';
import { blockDay } from '../support/full-day';
import type { Account } from '../support/site-api';
import { once } from './once';
import { ANYONE, ITS_CLIENT, ITS_TEAM, SIGNED_IN, TEAMS } from './outcomes';
import { idOf, site } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const JOIN = 'POST /api/booking/waiting-list';

const fullDaysOf = once(() => new Map<number, ReturnType<typeof blockDay>>());

/** A weekday some weeks ahead, on which the first professional has no room. */
async function fullDay(scene: Scene, weeks: number): Promise<string> {
  const isSunday = new Date(scene.day(0)).getUTCDay() === 0;
  const date = scene.day(7 * weeks + Number(isSunday));
  const fullDays = fullDaysOf(scene);
  if (!fullDays.has(weeks)) fullDays.set(weeks, blockDay(site, scene.salon, date));
  await fullDays.get(weeks);
  return date;
}

async function wish(scene: Scene, who: Account, weeks: number): Promise<object> {
  const { firstName, lastName, phone } = who;
  return {
    serviceIds: [scene.serviceId],
    staffId: scene.staffId,
    date: await fullDay(scene, weeks),
    contact: { firstName, lastName, phone },
  };
}

const waiting = async (scene: Scene): Promise<Request> => ({
  at: await idOf(JOIN, await wish(scene, scene.client, 9), scene.client),
});

/** Answering an offer again changes nothing, so one serves every caller. */
function offerIn(weeks: number): (scene: Scene) => Promise<Request> {
  async function make(scene: Scene): Promise<Request> {
    const client = await site.createClient();
    await site.call(JOIN, await wish(scene, client, weeks), client);
    await (
      await fullDaysOf(scene).get(weeks)
    )?.();
    const list = 'GET /api/booking/waiting-list';
    const { items } = await site.call<Page<WaitingRequest>>(list, undefined, client);
    return { headers: { 'x-offer-token': items[0]!.offer!.token } };
  }
  return once(make);
}

const toTake = offerIn(10);

export const WAITING_LIST: Table = {
  [JOIN]: [
    SIGNED_IN,
    async (scene, caller) => ({ body: await wish(scene, scene.callers[caller]!, 8) }),
  ],
  'GET /api/booking/waiting-list': SIGNED_IN,
  'DELETE /api/booking/waiting-list/{id}': [ITS_CLIENT, waiting],
  'GET /api/booking/pro/waiting-list': TEAMS,
  'DELETE /api/booking/pro/waiting-list/{id}': [ITS_TEAM, waiting],
  'GET /api/booking/offer': [ANYONE, toTake],
  'POST /api/booking/offer/take': [
    ANYONE,
    async (scene) => ({ ...(await toTake(scene)), body: {} }),
  ],
  'POST /api/booking/offer/decline': [ANYONE, offerIn(11)],
};
