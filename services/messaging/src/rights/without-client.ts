import { ERASED_NAME } from '@belle-heure/contracts';
import type { BookingChange } from '../notifications/booking-news';

/** Laid over a booking's news, it leaves what an establishment may still be told of it. */
export const WITHOUT_CLIENT = {
  client: { accountId: null, firstName: ERASED_NAME, lastName: null, phone: null, email: null },
  notes: null,
  bookedFor: null,
  homeVisit: null,
} satisfies Partial<BookingChange>;
