import { z } from 'zod';
import { dateSchema, idParams, requiredLine } from '../http/fields';
import { route } from '../http/route';
import { proBookingSchema } from './booking';
import {
  blockEditSchema,
  deskBookingSchema,
  deskEditSchema,
  expectedVersionSchema,
  newBlockSchema,
} from './desk';
import { agendaDaysSchema, blockSchema } from './desk-views';

const headers = z.object({ 'idempotency-key': requiredLine(255).optional() });

/** `agenda_conflict` saves nothing, and comes with `clashes` (see `clashSchema`). */
export const deskRoutes = {
  getAgendaDays: route({
    method: 'GET',
    path: '/api/booking/pro/agenda/days',
    summary: 'All that a day or a week of the agenda shows',
    access: 'team',
    query: z.object({
      date: dateSchema.optional().describe('Today by default'),
      span: z.enum(['day', 'week']).default('day').describe('The date, or its Monday to Sunday'),
    }),
    response: agendaDaysSchema,
    errors: { 409: ['establishment_not_ready'] },
  }),
  createDeskBooking: route({
    method: 'POST',
    path: '/api/booking/pro/bookings',
    summary: 'Book a client in, once or as a series; it is confirmed at once',
    access: 'team',
    headers,
    body: deskBookingSchema,
    status: 201,
    response: z.object({ bookings: z.array(proBookingSchema).describe('By start') }),
    errors: {
      404: ['service_not_found', 'staff_not_found', 'client_not_found'],
      409: ['agenda_conflict', 'establishment_not_ready'],
      422: ['idempotency_key_reused'],
    },
  }),
  editDeskBooking: route({
    method: 'PATCH',
    path: '/api/booking/pro/bookings/:id',
    summary: 'Move or resize a booking, or change its services, price, address or notes',
    access: 'team',
    params: idParams,
    body: deskEditSchema,
    response: proBookingSchema,
    errors: {
      404: ['booking_not_found', 'service_not_found', 'staff_not_found'],
      409: ['agenda_conflict', 'booking_changed', 'deposit_unpaid', 'deposit_moved_to_past'],
    },
  }),
  cancelFollowingBookings: route({
    method: 'POST',
    path: '/api/booking/pro/bookings/:id/cancel-following',
    summary: 'Cancel a booking and the later ones of its series that are pending or confirmed',
    access: 'team',
    params: idParams,
    body: z.object({ expectedVersion: expectedVersionSchema }),
    response: z.object({ cancelled: z.int() }),
    errors: { 404: ['booking_not_found'], 409: ['booking_changed'] },
  }),
  createBlock: route({
    method: 'POST',
    path: '/api/booking/pro/blocks',
    summary: 'Block some of a staff member’s time, once or as a series',
    access: 'team',
    body: newBlockSchema,
    status: 201,
    response: z.object({ blocks: z.array(blockSchema).describe('By start') }),
    errors: { 404: ['staff_not_found'], 409: ['agenda_conflict', 'establishment_not_ready'] },
  }),
  editBlock: route({
    method: 'PATCH',
    path: '/api/booking/pro/blocks/:id',
    summary: 'Move, resize or rename a block',
    access: 'team',
    params: idParams,
    body: blockEditSchema,
    response: blockSchema,
    errors: {
      404: ['block_not_found', 'staff_not_found'],
      409: ['agenda_conflict', 'block_changed'],
    },
  }),
  deleteBlock: route({
    method: 'DELETE',
    path: '/api/booking/pro/blocks/:id',
    summary: 'Free a block’s time',
    access: 'team',
    params: idParams,
    query: z.object({
      scope: z.enum(['one', 'following']).default('one').describe('With the rest of its series'),
    }),
    errors: { 404: ['block_not_found'] },
  }),
};
