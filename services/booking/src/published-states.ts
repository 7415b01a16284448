import type { EventData } from '@belle-heure/contracts';
import type { Replication } from '@belle-heure/service-kit';
import { In } from 'typeorm';
import { findSalons, type Salon } from './agenda/salon';
import { BookingHistory } from './bookings/booking-history.entity';
import { toBookingState } from './bookings/booking-views';
import { Booking } from './bookings/booking.entity';
import { Staff } from './staff/staff.entity';

const order = { id: 'ASC' } as const;

/** Silent, and so without the link that only a mail would carry. */
function restate(
  booking: Booking,
  salon: Salon,
  last: BookingHistory | undefined,
): EventData<'booking.booking.changed'> {
  const { change = 'created', party = 'system', at = booking.createdAt } = last ?? {};
  const state = {
    ...toBookingState(booking, salon),
    sealedLinkToken: '',
    lastChange: { change, by: party, at: at.toISOString() },
    previous: null,
    silent: true,
    laterStarts: [],
  };
  return { id: booking.id, version: booking.version, state };
}

export const publishedStates: Replication['states'] = {
  async 'booking.booking.changed'(manager, { ids, take }) {
    const bookings = await manager.find(Booking, { where: { id: ids }, order, take });
    const salons = await findSalons(
      manager,
      bookings.map(({ providerId }) => providerId),
    );
    const history = await manager.find(BookingHistory, {
      where: { bookingId: In(bookings.map(({ id }) => id)) },
      order: { version: 'DESC' },
    });
    return bookings.map((booking) => {
      const salon = salons.find(({ id }) => id === booking.providerId);
      // Leaving the booking out would erase it from the replicas.
      if (!salon) throw new Error("An establishment is missing: rebuild booking's own replicas.");
      return restate(
        booking,
        salon,
        history.find(({ bookingId }) => bookingId === booking.id),
      );
    });
  },

  async 'booking.staff.changed'(manager, { ids, take }) {
    const staff = await manager.find(Staff, { where: { id: ids }, order, take });
    return staff.map(({ id, version, providerId, active }) => ({
      id,
      version,
      state: { providerId, active },
    }));
  },
};
