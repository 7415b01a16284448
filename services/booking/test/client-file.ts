import { clientRecordRoutes as routes, deskRoutes } from '@belle-heure/contracts';
import type { TestService } from '@belle-heure/testing';
import { openSalon, paris } from './salon';

/** A salon, with the moves of its client file. */
export async function openFile(booking: TestService) {
  const salon = await openSalon(booking);
  const ask = (route, request = {}) => booking.ok(route, { as: salon.owner, ...request });
  const attempt = (route, request = {}) => booking.call(route, { as: salon.owner, ...request });

  /** Books a record in at the desk, over whatever is there. */
  async function bookIn({ id }: { id: string }, time = '03-09 09:00', fields = {}) {
    const visit = { startsAt: paris(time), staffId: salon.a, serviceIds: [salon.cut] };
    const body = { ...visit, clientId: id, override: true, ...fields };
    return (await ask(deskRoutes.createDeskBooking, { body })).bookings[0];
  }

  async function visit(client: { id: string }, priceCents = 2800, status = 'completed') {
    const booked = await bookIn(client, '03-09 09:00', { priceCents });
    const reply = await salon.setStatus(booked, status);
    expect(reply.status).toBe(200);
    return reply.body;
  }

  return {
    ...salon,
    ask,
    attempt,
    bookIn,
    visit,
    add: (body = { firstName: 'Zoé' }) => ask(routes.createClient, { body }),
    record: ({ id }) => ask(routes.getClient, { params: { id } }),
    edit: ({ id }, body) => attempt(routes.updateClient, { params: { id }, body }),
    merge: ({ id }, other, more = {}) =>
      attempt(routes.mergeClients, { params: { id }, body: { otherId: other.id, ...more } }),
    records: async (search?: string) =>
      (await ask(routes.listClients, { query: { search } })).items,
    /** The id of the record that an online booking went to. */
    filed: async (time: string, options = {}) =>
      (await salon.read(await salon.book(time, options))).clientId,
  };
}

/** Tells the service of an account, as identity would. */
export function announceAccount(
  booking: TestService,
  { accountId, username },
  fields,
  version = 1,
) {
  const state = {
    username,
    role: 'user',
    firstName: null,
    lastName: null,
    phone: null,
    emailVerified: true,
    createdAt: '2027-01-01T00:00:00Z',
    ...fields,
  };
  return booking.receive('identity.account.changed', { id: accountId, version, state });
}
