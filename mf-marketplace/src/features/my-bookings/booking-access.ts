import type { ClientBooking, Slot } from '@belle-heure/contracts';
import type { Api } from '@belle-heure/remote-kit';
import type { SlotSource } from '../booking/queries';

export interface Move {
  slot: Slot;
  /** Undefined for whoever is free. */
  staffId: string | undefined;
}

/** How one booking is reached: through its client's sign-in, or through a mailed link. */
export interface BookingAccess {
  slots: SlotSource;
  /** With `refund`, it is refused if the deposit would be lost after all. */
  cancel: (expected?: 'refund') => Promise<ClientBooking>;
  move: (move: Move) => Promise<ClientBooking>;
}

const moveTo = ({ slot, staffId }: Move) => ({
  startsAt: slot.startsAt,
  staffId,
  expectedPriceCents: slot.priceCents,
});

export function accessByAccount(api: Api, id: string): BookingAccess {
  const params = { id };
  return {
    slots: {
      key: id,
      load: (query, signal) =>
        api('GET /api/booking/bookings/:id/availability', { params, query, signal }),
    },
    cancel: (expected) =>
      api('POST /api/booking/bookings/:id/cancel', { params, query: { expected } }),
    move: (move) => api('POST /api/booking/bookings/:id/move', { params, body: moveTo(move) }),
  };
}

export function accessByLink(api: Api, token: string): BookingAccess {
  const headers = { 'x-booking-token': token };
  return {
    slots: {
      key: token,
      load: (query, signal) =>
        api('GET /api/booking/linked-booking/availability', { headers, query, signal }),
    },
    cancel: (expected) =>
      api('POST /api/booking/linked-booking/cancel', { headers, query: { expected } }),
    move: (move) => api('POST /api/booking/linked-booking/move', { headers, body: moveTo(move) }),
  };
}
