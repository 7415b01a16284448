import { z } from 'zod';
import { dateSchema, idSchema } from '../http/fields';
import { staffNameSchema } from './agenda';
import { MAX_SERVICES_PER_VISIT } from './booking-statuses';
import { dayPartSchema } from './day-part-schema';
import { homeVisitTermsSchema } from './home-visits';

export const MAX_AVAILABILITY_DAYS = 92;

export const serviceIdsSchema = z
  .array(idSchema, 'Veuillez choisir une prestation.')
  .min(1, 'Veuillez choisir une prestation.')
  .max(MAX_SERVICES_PER_VISIT, 'Dix prestations au maximum par rendez-vous.');

export const slotWindowSchema = z.object({
  from: dateSchema.optional().describe('Today by default'),
  to: dateSchema
    .optional()
    .describe(
      `Included; 30 days after \`from\` by default, ${MAX_AVAILABILITY_DAYS} days in all at most`,
    ),
  staffId: idSchema.optional(),
});
export type SlotWindow = z.infer<typeof slotWindowSchema>;

export const slotSchema = z.object({
  startsAt: z.iso.datetime(),
  priceCents: z.int().describe('What will be charged, any travel fee included'),
  referencePriceCents: z
    .int()
    .nullable()
    .describe('To strike through: the lowest of the last 30 days. Null unless the slot is cheaper'),
  staffIds: z.array(idSchema).describe('Who is free then'),
});
export type Slot = z.infer<typeof slotSchema>;

export const availabilitySchema = z.object({
  timeZone: z.string(),
  today: dateSchema,
  lastBookableDate: dateSchema,
  durationMinutes: z.int(),
  staff: z
    .array(staffNameSchema)
    .describe('Who performs all of these services; others have no slot'),
  homeVisit: homeVisitTermsSchema.nullable().describe('Null unless it takes place at the client’s'),
  days: z
    .array(
      z.object({
        date: z.iso.date(),
        slots: z.array(slotSchema),
        fullParts: z
          .array(dayPartSchema)
          .optional()
          .describe('Those that are open but all taken, for the waiting list; missing if none'),
      }),
    )
    .describe('Every day asked for, with or without slots'),
  nextAvailableDate: dateSchema
    .nullable()
    .describe('The first day with a slot from `from` on, even past `to`; null if there is none'),
});
export type Availability = z.infer<typeof availabilitySchema>;
