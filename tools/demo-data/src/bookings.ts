import {
  bookingClientRoutes,
  bookingProRoutes,
  type BookingStatus,
  type ClientBooking,
} from '@belle-heure/contracts';
import { addDays, DEFAULT_TIME_ZONE, wallTimeIn } from '@belle-heure/locale';
import type { Caller } from './caller';
import { NOTES } from './content/people';
import { imagineHome } from './home-visits';
import type { DemoSalon } from './salons';

export interface DemoVisit {
  client: Caller;
  booking: ClientBooking;
}

/** Days counted from today, both included. */
export type DaySpan = [from: number, to: number];

/** Books one of the salon's services on a free time within the span, if there is any. */
export async function bookVisit(
  salon: DemoSalon,
  client: Caller,
  [from, to]: DaySpan,
  now: Date,
): Promise<DemoVisit[]> {
  const { services, dice } = salon;
  const today = wallTimeIn(now, DEFAULT_TIME_ZONE).date;
  const { id } = dice.pick(services);
  const { days } = await client.call(bookingClientRoutes.getAvailability, {
    query: { serviceIds: id, from: addDays(today, from), to: addDays(today, to) },
  });
  const slots = days.flatMap((day) => day.slots);
  if (slots.length === 0) return [];
  const notes = dice.roll(4) === 0 ? dice.pick(NOTES) : null;
  const homeVisit = salon.type === 'domicile' ? imagineHome(salon) : null;
  const booking = await client.call(bookingClientRoutes.createBooking, {
    body: { serviceIds: [id], startsAt: dice.pick(slots).startsAt, notes, homeVisit },
  });
  return [{ client, booking }];
}

export async function setStatus(
  { owner }: DemoSalon,
  { booking }: DemoVisit,
  status: BookingStatus,
): Promise<void> {
  if (booking.status === status) return;
  await owner.call(bookingProRoutes.setBookingStatus, {
    params: { id: booking.id },
    body: { status },
  });
}

export async function confirmInstantly(
  { owner, isShowcase }: DemoSalon,
  enabled: boolean,
): Promise<void> {
  const policy = {
    instantConfirmation: enabled,
    changeCutoffHours: enabled || isShowcase ? 24 : null,
  };
  await owner.call(bookingProRoutes.updateOwnAgenda, { body: { policy } });
}
