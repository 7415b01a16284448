import { serviceSettings, urlSetting } from '@belle-heure/service-kit';
import { z } from 'zod';

export const bookingSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  /** Signs the links that open a booking without signing in. */
  BOOKING_SECRET: z.string().min(32, 'expected at least 32 characters'),
});
export type BookingSettings = z.infer<typeof bookingSettings>;
