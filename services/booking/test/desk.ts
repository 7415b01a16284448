import { deskRoutes } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import type { TestService } from '@belle-heure/testing';
import { openSalon, paris } from './salon';

interface Versioned {
  id: string;
  version: number;
}

/** `03-09 10:00`, the reverse of `paris`. */
export function wall(instant: string): string {
  const { date, time } = wallTimeIn(instant, 'Europe/Paris');
  return `${date.slice(5)} ${time}`;
}

/** The salon of `openSalon`, with its owner at the desk. Unless told otherwise: a cut, with A. */
export async function openDesk(booking: TestService, options = {}) {
  const salon = await openSalon(booking, options);
  const as = salon.owner;

  function tryAdd(time: string, body = {}, request = {}) {
    const who = 'clientId' in body ? {} : { newClient: { firstName: 'Odile' } };
    return booking.call(deskRoutes.createDeskBooking, {
      as,
      body: { serviceIds: [salon.cut], staffId: salon.a, startsAt: paris(time), ...who, ...body },
      ...request,
    });
  }

  async function addAll(time: string, body = {}) {
    const reply = await tryAdd(time, body);
    expect({ status: reply.status, body: reply.body }).toMatchObject({ status: 201 });
    return reply.body.bookings;
  }

  return {
    ...salon,
    tryAdd,
    addAll,
    add: async (time: string, body = {}) => (await addAll(time, body))[0],
    edit: ({ id, version }: Versioned, body: object) =>
      booking.call(deskRoutes.editDeskBooking, {
        as,
        params: { id },
        body: { expectedVersion: version, ...body },
      }),
    block: (time: string, body = {}) =>
      booking.call(deskRoutes.createBlock, {
        as,
        body: { staffId: salon.a, startsAt: paris(time), durationMinutes: 60, ...body },
      }),
    editBlock: ({ id, version }: Versioned, body: object) =>
      booking.call(deskRoutes.editBlock, {
        as,
        params: { id },
        body: { expectedVersion: version, ...body },
      }),
    view: (day: string, span = 'day') =>
      booking.ok(deskRoutes.getAgendaDays, { as, query: { date: `2027-${day}`, span } }),
    /** What was announced of each version of a booking. */
    news: async ({ id }: Versioned) =>
      (await booking.published('booking.booking.changed', id)).map(({ state }) => state),
  };
}
