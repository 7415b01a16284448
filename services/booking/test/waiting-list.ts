import { bookingClientRoutes, waitingListRoutes as routes } from '@belle-heure/contracts';
import type { TestService } from '@belle-heure/testing';
import { WaitingListSweep } from '../src/waiting-list/waiting-list.sweep';
import { openDesk, wall } from './desk';
import { paris, TUESDAY_TO_SATURDAY } from './salon';

const SHORT_DAY = [
  { start: '10:00', end: '11:00' },
  { start: '14:00', end: '14:30' },
];
export const SHORT_DAYS = { ...TUESDAY_TO_SATURDAY, tuesday: SHORT_DAY, wednesday: SHORT_DAY };
export const FULL_DAY = '2027-03-09';

let phones = 0;

/** On Tuesday 9 March, A has three cuts and no room left. Unless told otherwise, people wait for A. */
export async function openFullSalon(booking: TestService, policy = {}) {
  const salon = await openDesk(booking, {
    hours: SHORT_DAYS,
    policy: { instantConfirmation: true, changeCutoffHours: 0, ...policy },
  });
  const [ten, halfTen, two] = [
    await salon.book('03-09 10:00'),
    await salon.book('03-09 10:30'),
    await salon.book('03-09 14:00'),
  ];

  async function ask({ as, phone, ...body } = {}) {
    const client = as ?? (await booking.tokens.user());
    const contact = {
      firstName: 'Zoé',
      lastName: 'Lœuillet',
      phone: phone ?? `+3361234${String(++phones).padStart(4, '0')}`,
    };
    const reply = await booking.call(routes.joinWaitingList, {
      as: client,
      body: { serviceIds: [salon.cut], date: FULL_DAY, staffId: salon.a, contact, ...body },
    });
    return { ...reply, client, contact };
  }

  async function wait(options = {}) {
    const { status, body, client: as, contact } = await ask(options);
    expect({ status, body }).toMatchObject({ status: 201 });
    const { id } = body;
    const request = async () =>
      (await booking.ok(routes.listWaitingRequests, { as })).items.find((one) => one.id === id);
    const headers = async () => ({ 'x-offer-token': (await request()).offer.token });
    return {
      id,
      as,
      contact,
      request,
      headers,
      /** The start that is held for them, if any. */
      async offered() {
        const offer = (await request())?.offer;
        return offer ? wall(offer.startsAt) : null;
      },
      take: async (more = {}) =>
        booking.call(routes.takeOffer, { headers: await headers(), body: more }),
      decline: async () => booking.ok(routes.declineOffer, { headers: await headers() }),
      withdraw: () => booking.ok(routes.withdrawWaitingRequest, { as, params: { id } }),
    };
  }

  return {
    ...salon,
    ten,
    halfTen,
    two,
    ask,
    wait,
    cancel: ({ id, client: as }) =>
      booking.ok(bookingClientRoutes.cancelBooking, { as, params: { id } }),
    list: async () => (await booking.ok(routes.listProWaitingRequests, { as: salon.owner })).items,
  };
}

/** Sets the clock, if given a time, and serves the lines that are due. */
export async function sweepAt(booking: TestService, time?: string): Promise<void> {
  if (time) booking.setClock(paris(time));
  await booking.running.app.get(WaitingListSweep).run();
}
