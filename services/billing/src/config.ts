import { serviceSettings, storageSettings, urlSetting } from '@belle-heure/service-kit';
import type { z } from 'zod';
import { stripeSettings } from './stripe/stripe-settings';

export const billingSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...storageSettings,
  ...stripeSettings.shape,
});
export type BillingSettings = z.infer<typeof billingSettings>;
