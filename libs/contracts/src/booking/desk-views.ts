import { z } from 'zod';
import { dateSchema, idSchema } from '../http/fields';
import { proBookingSchema } from './booking';

const spanSchema = z.object({ startsAt: z.iso.datetime(), endsAt: z.iso.datetime() });

export const blockSchema = spanSchema.extend({
  id: idSchema,
  staffId: idSchema,
  label: z.string().nullable(),
  seriesId: idSchema.nullable(),
  version: z.int(),
});
export type AgendaBlock = z.infer<typeof blockSchema>;

const partSchema = spanSchema.extend({ kind: z.enum(['work', 'waiting', 'clean_up', 'travel']) });
export type BookingPart = z.infer<typeof partSchema>;

const agendaBookingSchema = proBookingSchema.extend({
  parts: z
    .array(partSchema)
    .describe('In order. Travel and the last clean-up lie outside `startsAt` to `endsAt`'),
});
export type AgendaBooking = z.infer<typeof agendaBookingSchema>;

/** A busy time of an outside calendar, or a slot on offer to the waiting list. */
const holdKindSchema = z.enum(['outside', 'offer']).meta({ 'x-open': true });
export type HoldKind = z.infer<typeof holdKindSchema>;

const staffDaySchema = z.object({
  staffId: idSchema,
  openings: z.array(spanSchema).describe('When they work, absences taken out'),
  absences: z
    .array(spanSchema.extend({ label: z.string() }))
    .describe('Time off, closures and public holidays, within this day'),
  holds: z
    .array(spanSchema.extend({ kind: holdKindSchema, label: z.string() }))
    .describe('Time taken by neither a booking nor a block, within this day. It cannot be edited'),
});
export type StaffDay = z.infer<typeof staffDaySchema>;

export const agendaDaysSchema = z.object({
  timeZone: z.string(),
  today: dateSchema,
  now: z.iso.datetime(),
  staff: z
    .array(z.object({ id: idSchema, name: z.string(), active: z.boolean() }))
    .describe('The active ones, and the others who have something on these days'),
  days: z.array(z.object({ date: dateSchema, staff: z.array(staffDaySchema) })),
  bookings: z.array(agendaBookingSchema).describe('By start; cancelled ones are left out'),
  blocks: z.array(blockSchema),
});
export type AgendaDays = z.infer<typeof agendaDaysSchema>;

const obstacleSchema = z.object({
  kind: z.enum(['booking', 'travel', 'block', 'absence', 'closed']),
  id: idSchema.nullable().describe('Of the booking or block; null for a hold'),
  message: z.string().describe('In French, fit to show'),
});
export type Obstacle = z.infer<typeof obstacleSchema>;

/** An `agenda_conflict` has `clashes`: one of these for each date that has something in its way. */
export const clashSchema = z.object({
  date: dateSchema,
  startsAt: z.iso.datetime(),
  obstacles: z.array(obstacleSchema),
});
export type Clash = z.infer<typeof clashSchema>;
