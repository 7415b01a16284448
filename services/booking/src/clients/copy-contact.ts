import { In, Not, type EntityManager } from 'typeorm';
import { Booking } from '../bookings/booking.entity';
import { searchTextOf } from '../bookings/search-text';
import { updateRows } from '../bulk-writes';
import type { Client } from './client.entities';

const CONTACT = ['firstName', 'lastName', 'phone', 'email'] as const;

/**
 * A booking made at the desk took its name and its addresses from the record, so a correction must
 * reach it, or its reminder would go to the wrong number. One made online keeps what was typed.
 */
export async function copyContactToBookings(
  manager: EntityManager,
  ...clients: Client[]
): Promise<void> {
  const records = new Map<string | null, Client>(clients.map((client) => [client.id, client]));
  const theirs = { clientId: In(clients.map(({ id }) => id)), source: Not('online' as const) };
  const corrected = (await manager.findBy(Booking, theirs)).flatMap((booking) => {
    const { firstName, lastName, phone, email } = records.get(booking.clientId) ?? booking;
    const next = {
      ...booking,
      firstName,
      lastName,
      phone,
      email: booking.accountId ? null : email,
    };
    const same = CONTACT.every((field) => booking[field] === next[field]);
    return same ? [] : [{ ...next, searchText: searchTextOf(next) }];
  });
  await updateRows(manager, Booking, corrected, [...CONTACT, 'searchText']);
}
