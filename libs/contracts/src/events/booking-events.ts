import { z } from 'zod';
import {
  bookingClientSchema,
  bookingLineSchema,
  bookingSchema,
  historyEntrySchema,
} from '../booking/booking';
import { depositSchema } from '../booking/deposit';
import { homeVisitSchema } from '../booking/home-visits';
import { publicAddressSchema } from '../catalogue/establishment';
import { serviceFieldsSchema } from '../catalogue/service';
import { idSchema } from '../http/fields';
import { entityState, sealedSchema } from './event-fields';

/** All that a mail says of a booking, so that none waits for a replica. */
const bookingStateSchema = bookingSchema
  .pick({
    status: true,
    startsAt: true,
    endsAt: true,
    timeZone: true,
    totalCents: true,
    location: true,
    notes: true,
    expiresAt: true,
    cancelledBy: true,
  })
  .extend({
    providerId: idSchema,
    provider: z.object({
      name: z.string(),
      address: publicAddressSchema,
      phone: z.string(),
      closed: z.boolean().optional(),
    }),
    staffId: idSchema,
    staffName: z.string().nullable().describe('Null where one person works alone'),
    client: bookingClientSchema.extend({
      email: z.string().nullable().describe('Only for a client with no account'),
    }),
    lines: z.array(bookingLineSchema),
    bookedFor: bookingSchema.shape.bookedFor.default(null),
    // Door codes stay out of queues and mails.
    homeVisit: homeVisitSchema.omit({ accessNotes: true }).nullable().default(null),
    deposit: depositSchema.nullish(),
    sealedLinkToken: sealedSchema.describe('Opens `manageBookingPath`; for the client alone'),
  });

/** The booking as it stood when something came due. Coming due does not raise its version. */
const cameDue = z.object({ id: idSchema, version: z.int(), state: bookingStateSchema });

export const bookingEvents = {
  /** One for each version, starting at 1. */
  'booking.booking.changed': entityState(
    bookingStateSchema.extend({
      lastChange: historyEntrySchema.pick({ change: true, by: true, at: true }),
      previous: bookingSchema
        .pick({ status: true, startsAt: true })
        .nullable()
        .describe('Just before this change; null for a new booking'),
      silent: z.boolean().describe('Nobody is to be told of this change'),
      laterStarts: z
        .array(z.iso.datetime())
        .default([])
        .describe('Of the bookings of its series that had the same change, in silence'),
    }),
  ),

  /** An admin deleted it: how it last stood, for the mails. Replicas follow its tombstone. */
  'booking.booking.deleted': cameDue.extend({ at: z.iso.datetime() }),

  /** Something other than a booking changed in an establishment's agenda: read it again. */
  'booking.agenda.changed': z.object({ id: idSchema }),

  /** An outside calendar's address has gone a day without a good reading. It may be repeated. */
  'booking.calendar.stalled': z.object({
    id: idSchema,
    providerId: idSchema,
    name: z.string(),
    staffName: z.string(),
    readAt: z.iso.datetime().describe('Of the last good copy'),
    timeZone: z.string(),
    reason: z.string().describe('In French; it never quotes the address'),
  }),

  /** A staff member was added or changed. */
  'booking.staff.changed': entityState(z.object({ providerId: idSchema, active: z.boolean() })),

  /** A service came in a file. It is sent again, withdrawn, when that import is undone. */
  'booking.service.imported': z.object({
    id: idSchema,
    providerId: idSchema,
    fields: serviceFieldsSchema,
    withdrawn: z.boolean(),
  }),

  /** A confirmed visit starts in 24 hours or less. At most one for each version. */
  'booking.reminder.due': cameDue,

  /** A client with an account may review a completed visit. At most one for each booking. */
  'booking.review-invitation.due': cameDue,
};
