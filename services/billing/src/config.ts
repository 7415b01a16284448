import {
  serviceSettings,
  storageSettings,
  urlSetting,
  voucherSettings,
  type Advice,
} from '@belle-heure/service-kit';
import type { z } from 'zod';
import { stripeSettings } from './stripe/stripe-settings';

export const billingSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...storageSettings,
  ...voucherSettings,
  ...stripeSettings.shape,
});
export type BillingSettings = z.infer<typeof billingSettings>;

export function billingAdvice(settings: BillingSettings): Advice {
  const { APP_MODE, STRIPE_SECRET_KEY: key, STRIPE_CONNECT_WEBHOOK_SECRET: connect } = settings;
  const warnings: string[] = [];
  if (APP_MODE === 'production' && key?.includes('_test_')) {
    warnings.push('STRIPE_SECRET_KEY is a test key: no payment is real.');
  }
  if (key && !connect) {
    warnings.push('STRIPE_CONNECT_WEBHOOK_SECRET is not set: salons cannot ask for deposits.');
  }
  return { needed: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'], warnings };
}
