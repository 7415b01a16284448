import { z } from 'zod';
import { route } from '../http/route';
import { BROKEN_LINK } from '../links/link-token';
import { availabilitySchema, slotWindowSchema } from './availability';
import { clientBookingSchema, pricedMoveSchema } from './booking';
import { cancellationSchema } from './deposit';

const headers = z.object({
  'x-booking-token': z
    .string(BROKEN_LINK)
    .max(200, BROKEN_LINK)
    .describe('The fragment of the link in a booking’s mails'),
});

const DEAD_LINK = { 404: ['link_not_found'], 410: ['link_expired'] };

/** What a client may do to one booking without signing in, under the same policy. */
export const bookingLinkRoutes = {
  getLinkedBooking: route({
    method: 'GET',
    path: '/api/booking/linked-booking',
    summary: 'The booking that a mailed link opens',
    access: 'public',
    headers,
    response: clientBookingSchema,
    errors: DEAD_LINK,
  }),
  cancelLinkedBooking: route({
    method: 'POST',
    path: '/api/booking/linked-booking/cancel',
    summary: 'Cancel the booking that a mailed link opens',
    access: 'public',
    headers,
    query: cancellationSchema,
    response: clientBookingSchema,
    errors: { ...DEAD_LINK, 409: ['change_not_allowed', 'refund_deadline_passed'] },
  }),
  getLinkedAvailability: route({
    method: 'GET',
    path: '/api/booking/linked-booking/availability',
    summary: 'The times that the booking of a mailed link could move to',
    access: 'public',
    headers,
    query: slotWindowSchema,
    response: availabilitySchema,
    errors: {
      ...DEAD_LINK,
      404: ['link_not_found', 'staff_not_found'],
      409: ['change_not_allowed'],
    },
  }),
  moveLinkedBooking: route({
    method: 'POST',
    path: '/api/booking/linked-booking/move',
    summary: 'Move the booking that a mailed link opens',
    access: 'public',
    headers,
    body: pricedMoveSchema,
    response: clientBookingSchema,
    errors: {
      ...DEAD_LINK,
      404: ['link_not_found', 'staff_not_found'],
      409: ['slot_unavailable', 'price_changed', 'change_not_allowed'],
      422: ['time_in_past', 'staff_not_eligible'],
    },
  }),
};
