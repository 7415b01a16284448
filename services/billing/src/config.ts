import {
  serviceSettings,
  storageSettings,
  urlSetting,
  type Advice,
} from '@belle-heure/service-kit';
import type { z } from 'zod';
import { stripeSettings } from './stripe/stripe-settings';

export const billingSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...storageSettings,
  ...stripeSettings.shape,
});
export type BillingSettings = z.infer<typeof billingSettings>;

export function billingAdvice({ APP_MODE, STRIPE_SECRET_KEY }: BillingSettings): Advice {
  const testKeyInProduction = APP_MODE === 'production' && STRIPE_SECRET_KEY?.includes('_test_');
  return {
    needed: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'],
    warnings: testKeyInProduction ? ['STRIPE_SECRET_KEY is a test key: no payment is real.'] : [],
  };
}
