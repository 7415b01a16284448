import { uniqueWord } from '../support/people';
import { ITS_CLIENT, ITS_OWNER, ITS_TEAM, OWNERS, SIGNED_IN, TEAMS } from './outcomes';
import { site } from './people';
import type { Scene } from './scene';
import type { Request, Table } from './table';

type List = { items: { id: string }[] };

const NOTE = { text: 'Préfère le matin.' };

const sending = (body: object) => (): Request => ({ body });
const recordId = ({ visit }: Scene): string => visit.clientId!;
const record = (scene: Scene): Request => ({ at: recordId(scene) });
const closure = (scene: Scene): object => ({
  kind: 'closed',
  from: scene.day(80),
  to: scene.day(80),
});

async function newClosure(scene: Scene): Promise<string> {
  return (await scene.asOwner('POST /api/booking/pro/planning/exceptions', closure(scene))).id;
}

async function newNote(scene: Scene): Promise<string> {
  return (await scene.asOwner(`POST /api/booking/pro/clients/${recordId(scene)}/notes`, NOTE)).id;
}

async function twoRecords(scene: Scene): Promise<Request> {
  const add = () => scene.asOwner('POST /api/booking/pro/clients', { firstName: uniqueWord() });
  return { at: (await add()).id, body: { otherId: (await add()).id } };
}

/** A salon's settings, client file and loyalty cards. */
export const WORKSPACE: Table = {
  'GET /api/booking/pro/staff': TEAMS,
  'POST /api/booking/pro/staff': [OWNERS, sending({ name: 'Camille' })],
  'PATCH /api/booking/pro/staff/{id}': [
    ITS_OWNER,
    ({ staffId }) => ({ at: staffId, body: { name: 'Alix' } }),
  ],
  'PUT /api/booking/pro/staff-order': [
    OWNERS,
    async ({ callers }, caller) => {
      const { items } = await site.call<List>(
        'GET /api/booking/pro/staff',
        undefined,
        callers[caller],
      );
      return { body: { ids: items.map(({ id }) => id) } };
    },
  ],
  'GET /api/booking/pro/agenda': OWNERS,
  'PATCH /api/booking/pro/agenda': [OWNERS, sending({ policy: { instantConfirmation: true } })],
  'GET /api/booking/pro/home-visits': TEAMS,
  'PUT /api/booking/pro/home-visits': [
    OWNERS,
    sending({ radiusKm: 20, travelMinutes: 15, feeCents: 0 }),
  ],
  'GET /api/booking/pro/quiet-periods': OWNERS,
  'PUT /api/booking/pro/quiet-periods': [OWNERS, sending({ periods: [] })],
  'GET /api/booking/pro/planning': OWNERS,
  'POST /api/booking/pro/planning/exceptions': [OWNERS, (scene) => ({ body: closure(scene) })],
  'PUT /api/booking/pro/planning/exceptions/{id}': [
    ITS_OWNER,
    async (scene) => ({ at: await newClosure(scene), body: closure(scene) }),
  ],
  'DELETE /api/booking/pro/planning/exceptions/{id}': [
    ITS_OWNER,
    async (scene) => ({ at: await newClosure(scene) }),
  ],
  'GET /api/booking/pro/overview': OWNERS,
  'GET /api/booking/pro/overview/activity': OWNERS,

  'GET /api/booking/pro/clients': TEAMS,
  'POST /api/booking/pro/clients': [TEAMS, () => ({ body: { firstName: uniqueWord() } })],
  'GET /api/booking/pro/clients/{id}': [ITS_TEAM, record],
  'PATCH /api/booking/pro/clients/{id}': [
    ITS_TEAM,
    (scene) => ({ ...record(scene), body: { blocked: false } }),
  ],
  'GET /api/booking/pro/clients/{id}/bookings': [ITS_TEAM, record],
  'GET /api/booking/pro/clients/{id}/notes': [ITS_TEAM, record],
  'POST /api/booking/pro/clients/{id}/notes': [
    ITS_TEAM,
    (scene) => ({ ...record(scene), body: NOTE }),
  ],
  'PUT /api/booking/pro/client-notes/{id}': [
    ITS_TEAM,
    async (scene) => ({ at: await newNote(scene), body: NOTE }),
  ],
  'DELETE /api/booking/pro/client-notes/{id}': [
    ITS_TEAM,
    async (scene) => ({ at: await newNote(scene) }),
  ],
  'GET /api/booking/pro/client-duplicates': OWNERS,
  'POST /api/booking/pro/clients/{id}/distinct': [ITS_OWNER, twoRecords],
  'POST /api/booking/pro/clients/{id}/merge': [ITS_OWNER, twoRecords],

  'GET /api/booking/pro/loyalty-programme': OWNERS,
  'PATCH /api/booking/pro/loyalty-programme': [OWNERS, sending({ enabled: true })],
  'GET /api/booking/pro/loyalty-cards': OWNERS,
  'GET /api/booking/pro/loyalty-cards/{id}': [ITS_TEAM, record],
  'POST /api/booking/pro/loyalty-cards/{id}/bonus': [ITS_TEAM, record],
  'POST /api/booking/pro/loyalty-cards/{id}/redeem': [
    ITS_TEAM,
    async (scene) => {
      // A card of its own, since the first client's changes with every completed visit.
      const { id } = await scene.asOwner('POST /api/booking/pro/clients', {
        firstName: uniqueWord(),
      });
      const bonus = `POST /api/booking/pro/loyalty-cards/${id}/bonus`;
      const { version } = await scene.asOwner<{ version: number }>(bonus);
      return { at: id, body: { expectedVersion: version } };
    },
  ],
  'GET /api/booking/loyalty-cards': SIGNED_IN,
  'GET /api/booking/loyalty-cards/{id}': [
    ITS_CLIENT,
    async ({ client }) => {
      const { items } = await site.call<List>('GET /api/booking/loyalty-cards', undefined, client);
      return { at: items[0]!.id };
    },
  ],
};
