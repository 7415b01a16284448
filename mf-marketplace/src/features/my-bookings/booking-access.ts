import type { ClientBooking, Slot } from '@belle-heure/contracts';
import type { Api } from '@belle-heure/remote-kit';
import type { SlotSource } from '../booking/queries';

/** How one booking is reached: through its client's sign-in, or through a mailed link. */
export interface BookingAccess {
  slots: SlotSource;
  cancel: () => Promise<ClientBooking>;
  move: (slot: Slot) => Promise<ClientBooking>;
}

const moveTo = ({ startsAt, priceCents }: Slot) => ({ startsAt, expectedPriceCents: priceCents });

export function accessByAccount(api: Api, id: string): BookingAccess {
  const params = { id };
  return {
    slots: {
      key: id,
      load: (query, signal) =>
        api('GET /api/booking/bookings/:id/availability', { params, query, signal }),
    },
    cancel: () => api('POST /api/booking/bookings/:id/cancel', { params }),
    move: (slot) => api('POST /api/booking/bookings/:id/move', { params, body: moveTo(slot) }),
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
    cancel: () => api('POST /api/booking/linked-booking/cancel', { headers }),
    move: (slot) => api('POST /api/booking/linked-booking/move', { headers, body: moveTo(slot) }),
  };
}
