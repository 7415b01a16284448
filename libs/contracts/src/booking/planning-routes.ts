import { z } from 'zod';
import { idParams, idSchema } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { staffMemberSchema } from './agenda';
import {
  exceptionFieldsSchema,
  hoursExceptionSchema,
  planningSchema,
  strandedBookingSchema,
} from './planning';

export const MAX_STAFF = 100;

export const planningRoutes = {
  getPlanning: route({
    method: 'GET',
    path: '/api/booking/pro/planning',
    summary: 'The coming time off, closures, dated openings and public holidays',
    access: 'owner',
    response: planningSchema,
  }),
  addException: route({
    method: 'POST',
    path: '/api/booking/pro/planning/exceptions',
    summary: 'Add time off, a closure or a dated opening',
    access: 'owner',
    body: exceptionFieldsSchema,
    status: 201,
    response: hoursExceptionSchema,
    errors: { 404: ['staff_not_found'], 422: ['too_many_exceptions'] },
  }),
  replaceException: route({
    method: 'PUT',
    path: '/api/booking/pro/planning/exceptions/:id',
    summary: 'Change time off, a closure or a dated opening',
    access: 'owner',
    params: idParams,
    body: exceptionFieldsSchema,
    response: hoursExceptionSchema,
    errors: { 404: ['exception_not_found', 'staff_not_found'], 422: ['too_many_exceptions'] },
  }),
  deleteException: route({
    method: 'DELETE',
    path: '/api/booking/pro/planning/exceptions/:id',
    summary: 'Go back to the usual hours',
    access: 'owner',
    params: idParams,
    errors: { 404: ['exception_not_found'] },
  }),
  orderStaff: route({
    method: 'PUT',
    path: '/api/booking/pro/staff-order',
    summary: 'Set the order in which the team is shown',
    access: 'owner',
    body: z.object({ ids: z.array(idSchema).max(MAX_STAFF).describe('Everyone, once') }),
    response: pageOf(staffMemberSchema),
    errors: { 409: ['team_changed'] },
  }),
  listStranded: route({
    method: 'GET',
    path: '/api/booking/pro/stranded-bookings',
    summary: 'The coming bookings that a change of hours or team left outside working time',
    access: 'team',
    query: z.object(paging(20)),
    response: pageOf(strandedBookingSchema),
  }),
  keepStranded: route({
    method: 'POST',
    path: '/api/booking/pro/stranded-bookings/:id/keep',
    summary: 'Leave a stranded booking where it is, and take it off the list',
    access: 'team',
    params: idParams,
    errors: { 404: ['booking_not_found'] },
  }),
};
