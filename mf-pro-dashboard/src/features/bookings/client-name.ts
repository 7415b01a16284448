import type { BookingClient } from '@belle-heure/contracts';

export function clientNameOf({
  firstName,
  lastName,
}: Pick<BookingClient, 'firstName' | 'lastName'>): string {
  return [firstName, lastName].filter(Boolean).join(' ');
}
