import {
  serviceSettings,
  storageSettings,
  urlSetting,
  voucherSettings,
  type Advice,
} from '@belle-heure/service-kit';
import type { z } from 'zod';
import { lackingForDeposits } from './connect/deposit-settings';
import { stripeSettings } from './stripe/stripe-settings';

export const billingSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...storageSettings,
  ...voucherSettings,
  ...stripeSettings.shape,
});
export type BillingSettings = z.infer<typeof billingSettings>;

export function billingAdvice(settings: BillingSettings): Advice {
  const { APP_MODE, STRIPE_SECRET_KEY: key } = settings;
  const warnings: string[] = [];
  if (APP_MODE === 'production' && key?.includes('_test_')) {
    warnings.push('STRIPE_SECRET_KEY is a test key: no payment is real.');
  }
  for (const name of key ? lackingForDeposits(settings) : []) {
    warnings.push(`${name} is not set: salons cannot ask for deposits.`);
  }
  return { needed: ['STRIPE_SECRET_KEY', 'STRIPE_WEBHOOK_SECRET'], warnings };
}
