import { z } from 'zod';
import { dateSchema } from '../http/fields';
import { route } from '../http/route';
import { ACTIVITY_PERIODS, DEFAULT_ACTIVITY_PERIOD } from './overview-periods';

const overviewSchema = z.object({
  totalBookings: z.int().describe('Whatever their status'),
  totalRevenueCents: z.int().describe('The sum of the completed ones'),
  completionRate: z
    .number()
    .nullable()
    .describe('Completed ÷ (completed + no-show + cancelled), from 0 to 1; null with none of them'),
  planningSet: z.boolean().describe('Whether hours or policy have been changed from the defaults'),
});
export type Overview = z.infer<typeof overviewSchema>;

const bucketSchema = z.object({
  from: dateSchema,
  to: dateSchema,
  revenueCents: z.int().describe('Of completed bookings, on the day that they start'),
  expectedCents: z.int().describe('Of confirmed ones'),
  openMinutes: z.int().describe('The team’s working time, without absences and blocks'),
  bookedMinutes: z.int().describe('The part of it under a booking that is not cancelled'),
});
export type ActivityBucket = z.infer<typeof bucketSchema>;

const activitySchema = z.object({ unit: z.enum(['day', 'month']), buckets: z.array(bucketSchema) });
export type Activity = z.infer<typeof activitySchema>;

export const overviewRoutes = {
  getOverview: route({
    method: 'GET',
    path: '/api/booking/pro/overview',
    summary: 'The establishment’s figures since it opened',
    access: 'owner',
    response: overviewSchema,
  }),
  getActivity: route({
    method: 'GET',
    path: '/api/booking/pro/overview/activity',
    summary: 'Revenue and occupancy over a period, by day or by month, in the establishment’s zone',
    access: 'owner',
    query: z.object({
      period: z
        .enum(ACTIVITY_PERIODS, 'Cette période n’existe pas.')
        .default(DEFAULT_ACTIVITY_PERIOD),
    }),
    response: activitySchema,
    errors: { 409: ['establishment_not_ready'] },
  }),
};
