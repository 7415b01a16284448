import { searchableText } from '@belle-heure/service-kit';
import type { Booking } from './booking.entity';

type Searchable = Pick<Booking, 'firstName' | 'lastName' | 'bookedFor' | 'phone' | 'lines'>;

/** What a booking is found by: its names and services, and its phone in both usual spellings. */
export function searchTextOf({ firstName, lastName, bookedFor, phone, lines }: Searchable): string {
  const names = [firstName, lastName, bookedFor?.firstName, bookedFor?.lastName];
  return searchableText([...names, ...lines.map(({ title }) => title)], phone);
}
