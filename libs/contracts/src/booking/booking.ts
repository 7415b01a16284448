import { z } from 'zod';
import { publicAddressSchema } from '../catalogue/establishment';
import { firstNameSchema, lastNameSchema, phoneSchema } from '../http/contact-fields';
import { clearable, idSchema, instantSchema, line, paragraphs, requiredLine } from '../http/fields';
import { policySchema, staffNameSchema } from './agenda';
import { serviceIdsSchema } from './availability';
import {
  BOOKING_PARTIES,
  BOOKING_SOURCES,
  BOOKING_STATUSES,
  MAX_NOTES_LENGTH,
} from './booking-statuses';
import { bookingDepositSchema, depositTermsSchema } from './deposit';
import { homeVisitInputSchema, homeVisitSchema, proHomeVisitSchema } from './home-visits';

export const bookingStatusSchema = z.enum(BOOKING_STATUSES, 'Ce statut n’existe pas.');
const partySchema = z.enum(BOOKING_PARTIES);

export const contactSchema = z.object({
  firstName: firstNameSchema,
  lastName: lastNameSchema,
  phone: phoneSchema,
});

export const relativeInputSchema = z.object({
  firstName: requiredLine(80, 'Veuillez saisir le prénom de la personne.'),
  lastName: clearable(line(80)).default(null),
});

const relativeSchema = z.object({ firstName: z.string(), lastName: z.string().nullable() });
export type Relative = z.infer<typeof relativeSchema>;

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
  bookedFor: relativeInputSchema.nullish().describe('A relative who comes in the caller’s place'),
  homeVisit: homeVisitInputSchema
    .nullish()
    .describe('For services at the client’s home; required once the establishment has a zone'),
  expectedDeposit: depositTermsSchema
    .nullish()
    .describe(
      'The terms that were shown, null for none; others are refused with `deposit_changed`',
    ),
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
  totalCents: z.int().describe('The lines, and any travel fee'),
  lines: z.array(bookingLineSchema).describe('The services as they were when booked'),
  location: z.string().nullable().describe('The service’s own place, if it has one'),
  notes: z.string().nullable(),
  bookedFor: relativeSchema.nullable().describe('Who comes, if not the client'),
  homeVisit: homeVisitSchema.nullable(),
  staff: staffNameSchema.nullable().describe('Null where one person works alone'),
  expiresAt: z.iso.datetime().nullable().describe('When a pending request lapses'),
  cancelledBy: partySchema.nullable().describe('`system` when the request expired'),
  deposit: bookingDepositSchema.nullish(),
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
    closed: z.boolean().optional().describe('For good. It then has no street and no phone'),
  }),
  canCancel: z.boolean(),
  canMove: z.boolean(),
  cancelLosesDeposit: z.boolean().optional(),
  depositVoucher: z
    .string()
    .optional()
    .describe('While the deposit is awaited: take it to `POST /api/billing/deposits`'),
  changeCutoffHours: policySchema.shape.changeCutoffHours,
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
export const proBookingSchema = bookingSchema.extend({
  client: bookingClientSchema,
  clientId: idSchema.nullable().describe('The record, in the client file, of whoever comes'),
  staffId: idSchema,
  lines: z.array(
    bookingLineSchema.extend({
      cleanUpMinutes: z.int(),
      waiting: z.object({ afterMinutes: z.int(), minutes: z.int() }).nullable(),
    }),
  ),
  homeVisit: proHomeVisitSchema.nullable(),
  forced: z.boolean().describe('Saved outside the hours or over something else, on purpose'),
  seriesId: idSchema.nullable().describe('Shared by the bookings of a repeating appointment'),
  source: z.enum(BOOKING_SOURCES),
  teamNotes: z.string().nullable().describe('The establishment’s own; `notes` are the client’s'),
});
export type ProBooking = z.infer<typeof proBookingSchema>;

/** What happened to a booking, and how it stood just after. */
export const historyEntrySchema = z.object({
  change: z.enum(['created', 'status_changed', 'moved', 'edited']),
  by: partySchema,
  byName: z.string().nullable().describe('Which member of the team, for `professional`'),
  overridden: z.boolean().describe('Saved despite an `agenda_conflict`'),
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
