import { Not, type EntityManager } from 'typeorm';
import { Booking } from '../bookings/booking.entity';
import { searchTextOf } from '../bookings/search-text';
import type { Client } from './client.entities';

/**
 * A booking made at the desk took its name and its addresses from the record, so a correction must
 * reach it, or its reminder would go to the wrong number. One made online keeps what was typed.
 */
export async function copyContactToBookings(manager: EntityManager, client: Client): Promise<void> {
  const { id: clientId, firstName, lastName, phone } = client;
  for (const booking of await manager.findBy(Booking, { clientId, source: Not('online') })) {
    const contact = { firstName, lastName, phone, email: booking.accountId ? null : client.email };
    const fields = Object.keys(contact) as (keyof typeof contact)[];
    if (fields.every((field) => booking[field] === contact[field])) continue;
    const searchText = searchTextOf({ ...booking, ...contact });
    await manager.update(Booking, { id: booking.id }, { ...contact, searchText });
  }
}
