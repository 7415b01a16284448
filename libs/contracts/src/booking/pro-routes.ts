import { z } from 'zod';
import { idParams, line } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { agendaSchema, policySchema, staffFieldsSchema, staffMemberSchema } from './agenda';
import { availabilitySchema, slotWindowSchema } from './availability';
import {
  bookingPeriodSchema,
  bookingStatusSchema,
  historyEntrySchema,
  moveSchema,
  proBookingSchema,
} from './booking';
import { overrideSchema } from './desk';
import { weeklyHoursSchema } from './hours';

const expectedVersion = z
  .int()
  .optional()
  .describe('The version that was on screen; a later one is refused with `booking_changed`');

export const bookingProRoutes = {
  getOwnAgenda: route({
    method: 'GET',
    path: '/api/booking/pro/agenda',
    summary: 'The establishment’s weekly hours and booking policy',
    access: 'owner',
    response: agendaSchema,
  }),
  updateOwnAgenda: route({
    method: 'PATCH',
    path: '/api/booking/pro/agenda',
    summary: 'Change the weekly hours or the booking policy',
    access: 'owner',
    body: z.object({ hours: weeklyHoursSchema, policy: policySchema.partial() }).partial(),
    response: agendaSchema,
  }),
  listStaff: route({
    method: 'GET',
    path: '/api/booking/pro/staff',
    summary: 'The team',
    access: 'team',
    response: pageOf(staffMemberSchema),
  }),
  addStaff: route({
    method: 'POST',
    path: '/api/booking/pro/staff',
    summary: 'Add a staff member',
    access: 'owner',
    body: staffFieldsSchema.partial({ hours: true, active: true }),
    status: 201,
    response: staffMemberSchema,
    errors: { 422: ['too_many_staff'] },
  }),
  updateStaff: route({
    method: 'PATCH',
    path: '/api/booking/pro/staff/:id',
    summary: 'Change a staff member',
    access: 'owner',
    params: idParams,
    body: staffFieldsSchema.partial(),
    response: staffMemberSchema,
    errors: { 404: ['staff_not_found'], 422: ['last_staff_member'] },
  }),
  listProBookings: route({
    method: 'GET',
    path: '/api/booking/pro/bookings',
    summary: 'The establishment’s bookings',
    access: 'team',
    query: z.object({
      q: line(100).optional().describe('Words of a client’s name or a service, or a phone number'),
      status: bookingStatusSchema.optional(),
      period: bookingPeriodSchema.optional(),
      ...paging(20),
    }),
    response: z.object({
      items: z.array(proBookingSchema),
      total: z.int(),
      page: z.int(),
      pageSize: z.int(),
      now: z.iso.datetime().describe('Tells which visits have begun'),
    }),
  }),
  getProBooking: route({
    method: 'GET',
    path: '/api/booking/pro/bookings/:id',
    summary: 'One of the establishment’s bookings, with its history',
    access: 'team',
    params: idParams,
    response: proBookingSchema.extend({ history: z.array(historyEntrySchema) }),
    errors: { 404: ['booking_not_found'] },
  }),
  setBookingStatus: route({
    method: 'PUT',
    path: '/api/booking/pro/bookings/:id/status',
    summary: 'Set a booking’s status; reviving a cancelled one checks its time again',
    access: 'team',
    params: idParams,
    body: z.object({
      status: bookingStatusSchema,
      expectedVersion,
      override: overrideSchema,
      atClientRequest: z
        .boolean()
        .optional()
        .describe('Of a cancellation: the deposit goes back, and nothing more is owed'),
    }),
    response: proBookingSchema,
    errors: {
      404: ['booking_not_found'],
      409: ['agenda_conflict', 'booking_changed', 'deposit_unpaid', 'deposit_before_visit'],
    },
  }),
  getProMoveAvailability: route({
    method: 'GET',
    path: '/api/booking/pro/bookings/:id/availability',
    summary: 'The times that one of the establishment’s bookings could move to',
    access: 'team',
    params: idParams,
    query: slotWindowSchema,
    response: availabilitySchema,
    errors: { 404: ['booking_not_found', 'staff_not_found'], 409: ['change_not_allowed'] },
  }),
  moveProBooking: route({
    method: 'POST',
    path: '/api/booking/pro/bookings/:id/move',
    summary: 'Move one of the establishment’s bookings, at the same price',
    access: 'team',
    params: idParams,
    body: moveSchema.extend({ expectedVersion }),
    response: proBookingSchema,
    errors: {
      404: ['booking_not_found', 'staff_not_found'],
      409: ['slot_unavailable', 'booking_changed', 'change_not_allowed', 'deposit_unpaid'],
      422: ['time_in_past'],
    },
  }),
};
