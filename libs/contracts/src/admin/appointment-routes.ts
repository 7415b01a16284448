import { z } from 'zod';
import { BOOKING_SOURCES, BOOKING_STATUSES } from '../booking/booking-statuses';
import { dateSchema, idParams, idSchema } from '../http/fields';
import { route } from '../http/route';
import {
  adminListFields,
  adminPageOf,
  adminPaging,
  CSV_EXPORT,
  optionalReasonBody,
} from './admin-list';

const adminAppointmentSchema = z.object({
  id: idSchema,
  status: z.enum(BOOKING_STATUSES),
  source: z.enum(BOOKING_SOURCES),
  startsAt: z.iso.datetime(),
  endsAt: z.iso.datetime(),
  timeZone: z.string().describe('The establishment’s'),
  createdAt: z.iso.datetime(),
  totalCents: z.int(),
  services: z.array(z.string()),
  clientName: z.string(),
  clientPhone: z.string().nullable(),
  clientHasEmail: z.boolean().describe('Whether they can be told of a change'),
  provider: z.object({ id: idSchema, name: z.string() }),
  staffName: z.string(),
  loyaltyPoints: z.int().describe('What it has earned, which deleting it takes back'),
});
export type AdminAppointment = z.infer<typeof adminAppointmentSchema>;

const filters = z.object({
  ...adminListFields('createdAt', 'startsAt'),
  status: z.enum(BOOKING_STATUSES, 'Statut inconnu.').optional(),
  from: dateSchema.optional().describe('The first day on which it may start, in Paris'),
  to: dateSchema.optional().describe('The last one'),
});
export type AppointmentFilters = z.infer<typeof filters>;

export const adminAppointmentRoutes = {
  listAdminAppointments: route({
    method: 'GET',
    path: '/api/booking/admin/appointments',
    summary: 'Every booking, found by client, phone, service or establishment',
    access: 'admin',
    query: filters.extend(adminPaging),
    response: adminPageOf(adminAppointmentSchema),
  }),
  exportAdminAppointments: route({
    ...CSV_EXPORT,
    path: '/api/booking/admin/appointments/export',
    summary: 'The same bookings, as a spreadsheet',
    query: filters,
  }),
  deleteAdminAppointment: route({
    method: 'POST',
    path: '/api/booking/admin/appointments/:id/deletion',
    summary: 'Delete a booking, free its time, take back its points and tell both sides',
    access: 'admin',
    params: idParams,
    body: optionalReasonBody,
    errors: { 404: ['booking_not_found'] },
  }),
};
