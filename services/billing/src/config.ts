import { serviceSettings, storageSettings, urlSetting } from '@belle-heure/service-kit';
import type { z } from 'zod';

export const billingSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...storageSettings,
});
export type BillingSettings = z.infer<typeof billingSettings>;
