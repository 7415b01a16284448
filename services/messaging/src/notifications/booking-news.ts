import type { StateOf } from '@belle-heure/contracts';

export type BookingChange = StateOf<'booking.booking.changed'>;

export type BookingNews =
  'requested' | 'confirmed' | 'reopened' | 'moved' | 'cancelled' | 'expired';

/** What a change tells those concerned, or null when it is only the establishment's bookkeeping. */
export function newsOf(booking: BookingChange): BookingNews | null {
  const { status, previous, lastChange } = booking;
  if (booking.silent) return null;
  if (status === 'cancelled' && booking.cancelledBy === 'system') return 'expired';
  if (Date.parse(lastChange.at) >= Date.parse(booking.endsAt)) return null;
  if (status === 'cancelled') return 'cancelled';
  if (status !== 'pending' && status !== 'confirmed') return null;
  if (lastChange.change === 'moved' || lastChange.change === 'edited') return 'moved';
  if (status === 'confirmed') return 'confirmed';
  return previous ? 'reopened' : 'requested';
}
