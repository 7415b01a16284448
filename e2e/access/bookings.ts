import { once } from './once';
import { ANYONE, ITS_CLIENT, ITS_TEAM, SIGNED_IN, TEAMS, type Caller } from './outcomes';
import { mailedToken, oneEach, site, TOWN } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

const visit = (scene: Scene): Request => ({ at: scene.visit.id });
const coming = async (scene: Scene): Promise<Request> => ({ at: (await scene.deskBooking()).id });
const moved = async (scene: Scene): Promise<Request> => ({
  ...(await coming(scene)),
  body: { startsAt: scene.freeSlot() },
});

const changed =
  (fields: object) =>
  async (scene: Scene): Promise<Request> => {
    const { id, version } = await scene.deskBooking();
    return { at: id, body: { expectedVersion: version, ...fields } };
  };

const block = (scene: Scene): object => ({
  staffId: scene.staffId,
  startsAt: scene.freeSlot(),
  durationMinutes: 30,
});

const newBlock = async (scene: Scene): Promise<{ id: string; version: number }> => {
  type Made = { blocks: { id: string; version: number }[] };
  return (await scene.asOwner<Made>('POST /api/booking/pro/blocks', block(scene))).blocks[0]!;
};

const links = once((scene) =>
  oneEach(async () => {
    const client = await site.createClient();
    await site.book(client, scene.serviceId, scene.freeSlot());
    return mailedToken(client.email, new RegExp(scene.salon.name), /\/rendez-vous#/);
  }),
);

async function linked(scene: Scene, caller: Caller): Promise<Request> {
  return { headers: { 'x-booking-token': await links(scene)(caller) } };
}

export const BOOKINGS: Table = {
  'GET /api/booking/establishments/{id}': [ANYONE, ({ salon }) => ({ at: salon.id })],
  'GET /api/booking/availability': [
    ANYONE,
    ({ serviceId }) => ({ query: { serviceIds: serviceId } }),
  ],
  'GET /api/booking/free-times': [
    ANYONE,
    ({ serviceId }) => ({ query: { serviceIds: serviceId } }),
  ],
  'POST /api/booking/establishments/{id}/address-check': [
    ANYONE,
    ({ salon }) => ({ at: salon.id, body: { address: { street: '2 rue des Carmes', ...TOWN } } }),
  ],

  'GET /api/booking/linked-booking': [ANYONE, linked],
  'GET /api/booking/linked-booking/availability': [ANYONE, linked],
  'POST /api/booking/linked-booking/move': [
    ANYONE,
    async (scene, caller) => ({
      ...(await linked(scene, caller)),
      body: { startsAt: scene.freeSlot() },
    }),
  ],
  'POST /api/booking/linked-booking/cancel': [ANYONE, linked],

  'GET /api/booking/me/export': SIGNED_IN,
  'POST /api/booking/bookings': [
    SIGNED_IN,
    (scene, caller) => {
      const { firstName, lastName, phone } = scene.callers[caller]!;
      const contact = { firstName, lastName, phone };
      return { body: { serviceIds: [scene.serviceId], startsAt: scene.freeSlot(), contact } };
    },
  ],
  'GET /api/booking/bookings': SIGNED_IN,
  'GET /api/booking/bookings/{id}': [ITS_CLIENT, visit],
  'GET /api/booking/bookings/{id}/availability': [ITS_CLIENT, coming],
  'POST /api/booking/bookings/{id}/move': [ITS_CLIENT, moved],
  'POST /api/booking/bookings/{id}/cancel': [ITS_CLIENT, coming],

  'GET /api/booking/pro/agenda/days': TEAMS,
  'GET /api/booking/pro/bookings': TEAMS,
  'POST /api/booking/pro/bookings': [ITS_TEAM, (scene) => ({ body: scene.deskRequest() })],
  'GET /api/booking/pro/bookings/{id}': [ITS_TEAM, visit],
  'PATCH /api/booking/pro/bookings/{id}': [ITS_TEAM, changed({ teamNotes: 'Frange' })],
  'PUT /api/booking/pro/bookings/{id}/status': [ITS_TEAM, changed({ status: 'cancelled' })],
  'POST /api/booking/pro/bookings/{id}/cancel-following': [ITS_TEAM, changed({})],
  'GET /api/booking/pro/bookings/{id}/availability': [ITS_TEAM, coming],
  'POST /api/booking/pro/bookings/{id}/move': [ITS_TEAM, moved],
  'GET /api/booking/pro/stranded-bookings': TEAMS,
  'POST /api/booking/pro/stranded-bookings/{id}/keep': [ITS_TEAM, coming],

  'POST /api/booking/pro/blocks': [ITS_TEAM, (scene) => ({ body: block(scene) })],
  'PATCH /api/booking/pro/blocks/{id}': [
    ITS_TEAM,
    async (scene) => {
      const { id, version } = await newBlock(scene);
      return { at: id, body: { label: 'Pause', expectedVersion: version } };
    },
  ],
  'DELETE /api/booking/pro/blocks/{id}': [
    ITS_TEAM,
    async (scene) => ({ at: (await newBlock(scene)).id }),
  ],
};
