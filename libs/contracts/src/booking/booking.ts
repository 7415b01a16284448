import { z } from 'zod';
import { publicAddressSchema } from '../catalogue/establishment';
import { firstNameSchema, lastNameSchema, phoneSchema } from '../http/contact-fields';
import { clearable, idSchema, instantSchema, paragraphs } from '../http/fields';
import { staffNameSchema } from './agenda';
import { serviceIdsSchema } from './availability';
import { BOOKING_PARTIES, BOOKING_STATUSES, MAX_NOTES_LENGTH } from './booking-statuses';

export const bookingStatusSchema = z.enum(BOOKING_STATUSES, 'Ce statut n’existe pas.');
const partySchema = z.enum(BOOKING_PARTIES);

export const contactSchema = z.object({
  firstName: firstNameSchema,
  lastName: lastNameSchema,
  phone: phoneSchema,
});

export const moveSchema = z.object({
  startsAt: instantSchema,
  staffId: idSchema.nullish().describe('Anyone who is free, when missing'),
});

export const pricedMoveSchema = moveSchema.extend({
  expectedPriceCents: z
    .int()
    .min(0)
    .nullish()
    .describe('The price that was shown; another price is refused with `price_changed`'),
});

export const newBookingSchema = pricedMoveSchema.extend({
  serviceIds: serviceIdsSchema,
  notes: clearable(paragraphs(MAX_NOTES_LENGTH)).optional(),
  contact: contactSchema.nullish().describe('The profile’s, when missing'),
});

export const bookingLineSchema = z.object({
  serviceId: idSchema,
  title: z.string(),
  durationMinutes: z.int(),
  priceCents: z.int(),
});

export const bookingSchema = z.object({
  id: idSchema,
  status: bookingStatusSchema,
  startsAt: z.iso.datetime(),
  endsAt: z.iso.datetime(),
  timeZone: z.string(),
  totalCents: z.int(),
  lines: z.array(bookingLineSchema).describe('The services as they were when booked'),
  location: z.string().nullable().describe('The service’s own place, if it has one'),
  notes: z.string().nullable(),
  staff: staffNameSchema.nullable().describe('Null where one person works alone'),
  expiresAt: z.iso.datetime().nullable().describe('When a pending request lapses'),
  cancelledBy: partySchema.nullable().describe('`system` when the request expired'),
  createdAt: z.iso.datetime(),
  version: z.int(),
});
export type BookingSummary = z.infer<typeof bookingSchema>;

/** A booking, as its client sees it. */
export const clientBookingSchema = bookingSchema.extend({
  provider: z.object({
    id: idSchema,
    name: z.string(),
    address: publicAddressSchema,
    phone: z.string(),
  }),
  canCancel: z.boolean(),
  canMove: z.boolean(),
});
export type ClientBooking = z.infer<typeof clientBookingSchema>;

export const bookingClientSchema = z.object({
  accountId: idSchema.nullable(),
  firstName: z.string().describe('The username, for a client who gave no name'),
  lastName: z.string().nullable(),
  phone: z.string().nullable(),
});
export type BookingClient = z.infer<typeof bookingClientSchema>;

/** A booking, as the establishment sees it. */
export const proBookingSchema = bookingSchema.extend({ client: bookingClientSchema });
export type ProBooking = z.infer<typeof proBookingSchema>;

/** What happened to a booking, and how it stood just after. */
export const historyEntrySchema = z.object({
  change: z.enum(['created', 'status_changed', 'moved']),
  by: partySchema,
  at: z.iso.datetime(),
  status: bookingStatusSchema,
  startsAt: z.iso.datetime(),
  staffId: idSchema,
});
export type HistoryEntry = z.infer<typeof historyEntrySchema>;

export const bookingPeriodSchema = z
  .enum(['upcoming', 'past'])
  .describe(
    '`upcoming`: pending or confirmed and not yet over, soonest first. `past`: all the others, latest first. By default: all, most recently made first',
  );
