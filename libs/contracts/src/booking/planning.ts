import { daysBetween } from '@belle-heure/locale';
import { z } from 'zod';
import { clearable, dateSchema, idSchema, line } from '../http/fields';
import { staffNameSchema } from './agenda';
import { dayHoursSchema } from './hours';

export const MAX_EXCEPTION_DAYS = 366;

const exceptionShape = {
  kind: z
    .enum(['closed', 'open'], 'Choisissez entre une fermeture et une ouverture.')
    .describe('`closed` takes time away; `open` replaces the usual hours, even on a holiday'),
  staffId: idSchema.nullable().default(null).describe('Null for the whole establishment'),
  from: dateSchema,
  to: dateSchema.describe('Included'),
  hours: dayHoursSchema.default([]).describe('On each of those days. None closes the whole day'),
  label: clearable(line(80)).default(null).describe('For the team alone'),
};

/** Time off, a closure or an opening: what departs from the weekly hours on given dates. */
export const exceptionFieldsSchema = z
  .object(exceptionShape)
  .refine(({ from, to }) => from <= to, {
    path: ['to'],
    error: 'Le dernier jour ne peut pas précéder le premier.',
  })
  .refine(({ from, to }) => !(daysBetween(from, to) >= MAX_EXCEPTION_DAYS), {
    path: ['to'],
    error: 'Une période ne peut pas dépasser un an.',
  })
  .refine(({ kind, hours }) => kind === 'closed' || hours.length > 0, {
    path: ['hours'],
    error: 'Indiquez au moins une plage horaire.',
  });
export type ExceptionFields = z.infer<typeof exceptionFieldsSchema>;

export const hoursExceptionSchema = z.object({
  ...exceptionShape,
  id: idSchema,
  label: z.string().nullable(),
});
export type HoursException = z.infer<typeof hoursExceptionSchema>;

export const STRANDING_REASONS = [
  'staff_inactive',
  'time_off',
  'closure',
  'holiday',
  'outside_hours',
] as const;
export type StrandingReason = (typeof STRANDING_REASONS)[number];

/** A coming booking at a time when its staff member no longer works. */
export const strandedBookingSchema = z.object({
  id: idSchema,
  date: dateSchema,
  startsAt: z.iso.datetime(),
  timeZone: z.string(),
  clientName: z.string(),
  phone: z.string().nullable(),
  titles: z.array(z.string()),
  staff: staffNameSchema.nullable().describe('Null where one person works alone'),
  reason: z.enum(STRANDING_REASONS),
});
export type StrandedBooking = z.infer<typeof strandedBookingSchema>;

export const planningSchema = z.object({
  today: dateSchema,
  exceptions: z.array(hoursExceptionSchema).describe('Those that are not over, soonest first'),
  holidays: z
    .array(z.object({ date: dateSchema, name: z.string() }))
    .describe('The department’s, for a year, whether or not the establishment closes on them'),
});
export type Planning = z.infer<typeof planningSchema>;
