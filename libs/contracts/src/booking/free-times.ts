import { z } from 'zod';
import { dateSchema, idSchema } from '../http/fields';
import { route } from '../http/route';
import { slotSchema } from './availability';
import { dayPartSchema } from './day-part-schema';
import {
  FREE_TIMES_DAYS_AHEAD,
  FREE_TIMES_PER_SERVICE,
  MAX_SERVICES_FOR_A_DAY,
  MAX_SERVICES_FOR_COMING_DAYS,
} from './free-times-options';

export const whenSchema = z.object({
  date: dateSchema.optional().describe('A day in each establishment’s own zone'),
  dayPart: dayPartSchema
    .optional()
    .describe(`Without \`date\`, on any of the next ${FREE_TIMES_DAYS_AHEAD} days`),
});
export type When = z.infer<typeof whenSchema>;

export const freeTimesSchema = z.object({
  serviceId: idSchema,
  timeZone: z.string(),
  today: dateSchema,
  date: dateSchema.nullable().describe('The day of the slots; null if there is none'),
  slots: z
    .array(
      slotSchema
        .omit({ staffIds: true })
        .extend({ time: z.string().describe('`09:30`, on the establishment’s clock') }),
    )
    .describe(`The first ${FREE_TIMES_PER_SERVICE} at most`),
});
export type FreeTimes = z.infer<typeof freeTimesSchema>;

export const freeTimesRoutes = {
  listFreeTimes: route({
    method: 'GET',
    path: '/api/booking/free-times',
    summary:
      'The first free times of many services, each booked alone, on one day or the next free',
    access: 'public',
    query: whenSchema.extend({
      serviceIds: z
        .string('Veuillez choisir une prestation.')
        .transform((ids) => ids.split(',').map((id) => id.trim()))
        .pipe(z.array(idSchema))
        .describe(
          `Separated by commas: ${MAX_SERVICES_FOR_A_DAY} at most with \`date\`, else ${MAX_SERVICES_FOR_COMING_DAYS}`,
        ),
    }),
    response: z.object({
      items: z.array(freeTimesSchema).describe('Without the services that cannot be booked online'),
    }),
  }),
};
