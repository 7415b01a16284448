import type { BookingClient } from '@belle-heure/contracts';

export function clientNameOf({ firstName, lastName }: BookingClient): string {
  return [firstName, lastName].filter(Boolean).join(' ');
}
