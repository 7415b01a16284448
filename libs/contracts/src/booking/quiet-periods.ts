import { WEEKDAYS } from '@belle-heure/locale';
import { z } from 'zod';
import { wholeNumber } from '../http/fields';
import { route } from '../http/route';
import { openingSchema } from './hours';

export const MAX_QUIET_PERIODS = 42;

/** A weekly stretch of wall time. A visit that starts in it is discounted. */
export const quietPeriodSchema = openingSchema.safeExtend({
  weekday: z.enum(WEEKDAYS, 'Veuillez choisir un jour de la semaine.'),
  discountPercentage: wholeNumber(1, 90, 'La réduction doit être comprise entre 1 et 90 %.'),
});
export type QuietPeriod = z.infer<typeof quietPeriodSchema>;

export const quietPeriodsSchema = z.object({
  periods: z
    .array(quietPeriodSchema, 'Une liste de périodes est attendue.')
    .max(MAX_QUIET_PERIODS, `${MAX_QUIET_PERIODS} périodes creuses au maximum.`)
    .describe('They apply to services with dynamic pricing on; the largest discount wins'),
});
export type QuietPeriods = z.infer<typeof quietPeriodsSchema>;

export const quietPeriodRoutes = {
  getQuietPeriods: route({
    method: 'GET',
    path: '/api/booking/pro/quiet-periods',
    summary: 'The establishment’s discounted times of the week',
    access: 'owner',
    response: quietPeriodsSchema,
  }),
  saveQuietPeriods: route({
    method: 'PUT',
    path: '/api/booking/pro/quiet-periods',
    summary: 'Replace the discounted times of the week; existing bookings keep their price',
    access: 'owner',
    body: quietPeriodsSchema,
    response: quietPeriodsSchema,
  }),
};
