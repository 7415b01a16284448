import { z } from 'zod';
import { BOOKING_STATUSES } from '../booking/booking-statuses';
import { DEFAULT_ACTIVITY_PERIOD } from '../booking/overview-periods';
import { dateSchema } from '../http/fields';
import { route } from '../http/route';
import { STATISTICS_PERIODS } from './statistics-periods';

const revenueSeriesSchema = z.object({
  unit: z.enum(['day', 'month']),
  buckets: z.array(z.object({ from: dateSchema, cents: z.int() })),
});
export type RevenueSeries = z.infer<typeof revenueSeriesSchema>;

const figures = { method: 'GET', access: 'admin' } as const;

const overPeriod = {
  ...figures,
  query: z.object({
    period: z
      .enum(STATISTICS_PERIODS, 'Cette période n’existe pas.')
      .default(DEFAULT_ACTIVITY_PERIOD),
  }),
} as const;

export const identityStatisticsRoutes = {
  getAccountStatistics: route({
    ...figures,
    path: '/api/identity/admin/statistics',
    summary: 'How many clients and professionals there are',
    response: z.object({
      clients: z.int(),
      professionals: z.int().describe('Owners of an establishment, without their staff'),
    }),
  }),
};

export const catalogueStatisticsRoutes = {
  getServiceStatistics: route({
    ...figures,
    path: '/api/catalogue/admin/statistics',
    summary: 'How many services there are, whatever their status',
    response: z.object({ services: z.int() }),
  }),
};

export const bookingStatisticsRoutes = {
  getBookingStatistics: route({
    ...figures,
    path: '/api/booking/admin/statistics',
    summary: 'Bookings in all, today and this month, in Paris time',
    response: z.object({
      bookings: z.int(),
      bookingsToday: z.int().describe('That start today, whatever their status'),
      monthRevenueCents: z.int().describe('Of those made this month and not cancelled'),
    }),
  }),
  getStatusStatistics: route({
    ...overPeriod,
    path: '/api/booking/admin/statistics/statuses',
    summary: 'The bookings that start in a period, by status',
    response: z.object({
      statuses: z.array(z.object({ status: z.enum(BOOKING_STATUSES), count: z.int() })),
    }),
  }),
  getBookingRevenue: route({
    ...overPeriod,
    path: '/api/booking/admin/statistics/revenue',
    summary: 'The value of the bookings that are not cancelled, by when they were made',
    response: revenueSeriesSchema,
  }),
};

export const billingStatisticsRoutes = {
  getPlatformStatistics: route({
    ...figures,
    path: '/api/billing/admin/statistics',
    summary: 'What the platform was paid this month, VAT included, less what it refunded of that',
    response: z.object({ monthRevenueCents: z.int() }),
  }),
  getPlatformRevenue: route({
    ...overPeriod,
    path: '/api/billing/admin/statistics/revenue',
    summary: 'The same over a period, by when it was paid',
    response: revenueSeriesSchema,
  }),
};
