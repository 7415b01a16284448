import { smsPrefixesSetting, urlSetting } from '@belle-heure/service-kit';
import { z } from 'zod';

export const BREVO_URL = 'https://api.brevo.com';

export const smsSettings = {
  SMS_API_KEY: z.string().optional(),
  SMS_API_URL: urlSetting.optional(),
  SMS_SENDER: z
    .string()
    .regex(/^[a-z\d]{3,11}$/i, 'expected 3 to 11 letters or digits')
    .default('BelleHeure'),
  SMS_ALLOWED_PREFIXES: smsPrefixesSetting,
  SMS_DAILY_BUDGET: z.coerce.number().int().min(0).max(1_000_000).default(200),
};
