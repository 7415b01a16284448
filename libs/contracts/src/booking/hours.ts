import { z } from 'zod';

export const MAX_RANGES_A_DAY = 6;

const TIME_MESSAGE = 'Heure invalide (format attendu : 09:30).';

export const openingSchema = z
  .object({
    start: z.string(TIME_MESSAGE).regex(/^([01]\d|2[0-3]):[0-5]\d$/, TIME_MESSAGE),
    end: z.string(TIME_MESSAGE).regex(/^(([01]\d|2[0-3]):[0-5]\d|24:00)$/, TIME_MESSAGE),
  })
  .refine(({ start, end }) => start < end, {
    path: ['end'],
    error: 'L’heure de fin doit être après l’heure de début.',
  });
/** A stretch of one day, in the establishment's wall time. */
export type Opening = z.infer<typeof openingSchema>;

export const dayHoursSchema = z
  .array(openingSchema)
  .max(MAX_RANGES_A_DAY, 'Six plages horaires par jour au maximum.')
  .overwrite((openings) => openings.toSorted((a, b) => a.start.localeCompare(b.start)))
  .refine(
    (openings) => openings.every(({ start }, i) => start >= (openings[i - 1]?.end ?? start)),
    'Les plages horaires d’une même journée ne peuvent pas se chevaucher.',
  );

/** A day with no opening is closed. */
export const weeklyHoursSchema = z.object({
  monday: dayHoursSchema,
  tuesday: dayHoursSchema,
  wednesday: dayHoursSchema,
  thursday: dayHoursSchema,
  friday: dayHoursSchema,
  saturday: dayHoursSchema,
  sunday: dayHoursSchema,
});
export type WeeklyHours = z.infer<typeof weeklyHoursSchema>;
