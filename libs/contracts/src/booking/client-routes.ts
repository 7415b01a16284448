import { z } from 'zod';
import { idParams, requiredLine } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { publicAgendaSchema } from './agenda';
import { availabilitySchema, serviceIdsSchema, slotWindowSchema } from './availability';
import {
  bookingPeriodSchema,
  bookingStatusSchema,
  clientBookingSchema,
  newBookingSchema,
  pricedMoveSchema,
} from './booking';
import { cancellationSchema } from './deposit';
import { ADDRESS_REFUSALS } from './home-visits';

/** `slot_unavailable` comes with that day's free `slots`, `price_changed` with `priceCents`. */
const SLOT_CONFLICTS = ['slot_unavailable', 'price_changed'];

export const bookingClientRoutes = {
  getAgenda: route({
    method: 'GET',
    path: '/api/booking/establishments/:id',
    summary: 'The opening hours, team and booking terms of a listed establishment',
    access: 'public',
    params: idParams,
    response: publicAgendaSchema,
    errors: { 404: ['establishment_not_found'] },
  }),
  getAvailability: route({
    method: 'GET',
    path: '/api/booking/availability',
    summary: 'The free times for one visit, day by day',
    access: 'public',
    query: slotWindowSchema.extend({
      serviceIds: z
        .string('Veuillez choisir une prestation.')
        .transform((ids) => ids.split(',').map((id) => id.trim()))
        .pipe(serviceIdsSchema)
        .describe('Separated by commas'),
    }),
    response: availabilitySchema,
    errors: {
      404: ['service_not_found', 'staff_not_found'],
      422: ['mixed_establishments', 'mixed_places'],
    },
  }),
  createBooking: route({
    method: 'POST',
    path: '/api/booking/bookings',
    summary: 'Book a free time',
    access: 'signed-in',
    headers: z.object({ 'idempotency-key': requiredLine(255).optional() }),
    body: newBookingSchema,
    status: 201,
    response: clientBookingSchema,
    errors: {
      404: ['service_not_found', 'staff_not_found'],
      409: [...SLOT_CONFLICTS, 'deposit_changed'],
      422: [
        'time_in_past',
        'mixed_establishments',
        'mixed_places',
        'staff_not_eligible',
        ...ADDRESS_REFUSALS,
        'too_many_bookings',
        'too_many_unpaid_deposits',
        'online_booking_unavailable',
        'idempotency_key_reused',
      ],
    },
  }),
  listBookings: route({
    method: 'GET',
    path: '/api/booking/bookings',
    summary: 'The caller’s bookings',
    access: 'signed-in',
    query: z.object({
      period: bookingPeriodSchema.optional(),
      status: bookingStatusSchema.optional(),
      ...paging(20),
    }),
    response: pageOf(clientBookingSchema),
  }),
  getBooking: route({
    method: 'GET',
    path: '/api/booking/bookings/:id',
    summary: 'One of the caller’s bookings',
    access: 'signed-in',
    params: idParams,
    response: clientBookingSchema,
    errors: { 404: ['booking_not_found'] },
  }),
  cancelBooking: route({
    method: 'POST',
    path: '/api/booking/bookings/:id/cancel',
    summary: 'Cancel one of the caller’s bookings',
    access: 'signed-in',
    params: idParams,
    query: cancellationSchema,
    response: clientBookingSchema,
    errors: { 404: ['booking_not_found'], 409: ['change_not_allowed', 'refund_deadline_passed'] },
  }),
  getMoveAvailability: route({
    method: 'GET',
    path: '/api/booking/bookings/:id/availability',
    summary: 'The times that one of the caller’s bookings could move to',
    access: 'signed-in',
    params: idParams,
    query: slotWindowSchema,
    response: availabilitySchema,
    errors: { 404: ['booking_not_found', 'staff_not_found'], 409: ['change_not_allowed'] },
  }),
  moveBooking: route({
    method: 'POST',
    path: '/api/booking/bookings/:id/move',
    summary: 'Move one of the caller’s bookings',
    access: 'signed-in',
    params: idParams,
    body: pricedMoveSchema,
    response: clientBookingSchema,
    errors: {
      404: ['booking_not_found', 'staff_not_found'],
      409: [...SLOT_CONFLICTS, 'change_not_allowed'],
      422: ['time_in_past', 'staff_not_eligible'],
    },
  }),
};
