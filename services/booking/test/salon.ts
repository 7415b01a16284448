import {
  bookingClientRoutes,
  bookingProRoutes,
  DEFAULT_DYNAMIC_PRICING,
} from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import type { TestService } from '@belle-heure/testing';
import { DateTime } from 'luxon';
import { randomUUID } from 'node:crypto';

const DAY = [
  { start: '09:00', end: '12:00' },
  { start: '14:00', end: '18:00' },
];

export const TUESDAY_TO_SATURDAY = {
  monday: [],
  tuesday: DAY,
  wednesday: DAY,
  thursday: DAY,
  friday: DAY,
  saturday: DAY,
  sunday: [],
};

export const ESTABLISHMENT = {
  name: 'Salon d’essai',
  address: { street: '1 rue de la Paix', postcode: '69002', city: 'Lyon' },
  phone: '+33199001234',
  timeZone: 'Europe/Paris',
  listed: true,
};

/** `03-09 10:00` in Paris, in 2027. */
export function paris(dayAndTime: string) {
  const text = `2027-${dayAndTime.replace(' ', 'T')}`;
  return DateTime.fromISO(text, { zone: 'Europe/Paris' }).toJSDate().toISOString();
}

export function serviceState(providerId: string, fields = {}) {
  return {
    providerId,
    title: 'Coupe',
    priceCents: 2800,
    durationMinutes: 30,
    location: null,
    status: 'published' as const,
    dynamicPricing: DEFAULT_DYNAMIC_PRICING,
    updatedAt: '2027-01-04T09:00:00.000Z',
    ...fields,
  };
}

/** Open Tuesday to Saturday with a 15-minute step, stylists A and B, and a 30-minute cut. */
export async function openSalon(
  booking: TestService,
  { hours = TUESDAY_TO_SATURDAY, policy = {}, establishment = {} } = {},
) {
  const owner = await booking.tokens.professional();
  const id = owner.providerId;
  await booking.ok(bookingProRoutes.updateOwnAgenda, {
    as: owner,
    body: { hours, policy: { stepMinutes: 15, ...policy } },
  });
  const b = await booking.ok(bookingProRoutes.addStaff, { as: owner, body: { name: 'B' } });
  const state = { ...ESTABLISHMENT, ...establishment };
  await booking.receive('catalogue.establishment.changed', { id, version: 1, state });

  async function addService(fields = {}) {
    const event = { id: randomUUID(), version: 1, state: serviceState(id, fields) };
    await booking.receive('catalogue.service.changed', event);
    return event.id;
  }
  const cut = await addService();

  /** Asks for a cut as a new client, unless told otherwise. */
  async function request(time: string, { as, headers, ...body } = {}) {
    const client = as ?? (await booking.tokens.user());
    const reply = await booking.call(bookingClientRoutes.createBooking, {
      as: client,
      headers,
      body: { serviceIds: [cut], startsAt: paris(time), ...body },
    });
    return { ...reply, client };
  }

  async function book(time: string, options = {}) {
    const { status, body, client } = await request(time, { staffId: owner.staffId, ...options });
    expect({ status, body }).toMatchObject({ status: 201 });
    return { ...body, client };
  }

  async function slots(day: string, query = {}) {
    const date = `2027-${day}`;
    const { days } = await booking.ok(bookingClientRoutes.getAvailability, {
      query: { serviceIds: cut, from: date, to: date, staffId: owner.staffId, ...query },
    });
    return days[0].slots;
  }

  /** The starts offered with A on a day, as Paris wall times. */
  async function times(day: string, query = {}) {
    return (await slots(day, query)).map(
      ({ startsAt }) => wallTimeIn(startsAt, 'Europe/Paris').time,
    );
  }

  function setStatus({ id }: { id: string }, status: string, more = {}) {
    const request = { as: owner, params: { id }, body: { status, ...more } };
    return booking.call(bookingProRoutes.setBookingStatus, request);
  }

  function read({ id }: { id: string }) {
    return booking.ok(bookingProRoutes.getProBooking, { as: owner, params: { id } });
  }

  async function count() {
    return (await booking.ok(bookingProRoutes.listProBookings, { as: owner })).total;
  }

  const staff = { a: owner.staffId, b: b.id };
  return {
    id,
    owner,
    ...staff,
    cut,
    addService,
    request,
    book,
    slots,
    times,
    setStatus,
    read,
    count,
  };
}
