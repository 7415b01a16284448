import { foldText, formatPhone } from '@belle-heure/locale';
import type { Booking } from './booking.entity';

type Searchable = Pick<Booking, 'firstName' | 'lastName' | 'bookedFor' | 'phone' | 'lines'>;

const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** What a booking is found by: its names and services, and its phone in both usual spellings. */
export function searchTextOf({ firstName, lastName, bookedFor, phone, lines }: Searchable): string {
  const names = [firstName, lastName, bookedFor?.firstName, bookedFor?.lastName];
  const phones = phone ? [phone, formatPhone(phone)].map(digitsOf) : [];
  return foldText([...names, ...lines.map(({ title }) => title), ...phones].join(' '));
}

/** The pieces that must all be in a search text. A number is one piece, however it is spaced. */
export function piecesOf(search: string): string[] {
  const isNumber = /^[\d\s.()+-]+$/.test(search);
  const text = isNumber ? digitsOf(search.replace(/^(\+|00)33\s*0?/, '0')) : foldText(search);
  return text.split(' ').filter(Boolean);
}
