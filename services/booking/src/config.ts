import {
  geocoderSettings,
  secretSetting,
  serviceSettings,
  urlSetting,
  voucherSettings,
} from '@belle-heure/service-kit';
import type { z } from 'zod';

export const bookingSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...geocoderSettings,
  /** Signs the links that open a booking without signing in. */
  BOOKING_SECRET: secretSetting,
  ...voucherSettings,
});
export type BookingSettings = z.infer<typeof bookingSettings>;
