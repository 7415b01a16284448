import { serviceSettings, urlSetting } from '@belle-heure/service-kit';
import type { z } from 'zod';

export const bookingSettings = serviceSettings.extend({ IDENTITY_URL: urlSetting });
export type BookingSettings = z.infer<typeof bookingSettings>;
