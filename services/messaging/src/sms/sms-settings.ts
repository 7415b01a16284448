import { urlSetting } from '@belle-heure/service-kit';
import { z } from 'zod';

/**
 * Mainland France; Réunion and Mayotte; Guadeloupe, Saint-Martin and Saint-Barthélemy; Guyane;
 * Martinique.
 */
const FRENCH_MOBILES = '+336,+337,+2626,+2627,+5906,+5907,+5946,+5947,+5966,+5967';

export const BREVO_URL = 'https://api.brevo.com';

export const smsSettings = {
  SMS_API_KEY: z.string().optional(),
  SMS_API_URL: urlSetting.optional(),
  SMS_SENDER: z
    .string()
    .regex(/^[a-z\d]{3,11}$/i, 'expected 3 to 11 letters or digits')
    .default('BelleHeure'),
  SMS_ALLOWED_PREFIXES: z
    .string()
    .default(FRENCH_MOBILES)
    .transform((list) => list.split(',').map((prefix) => prefix.trim()))
    .pipe(z.array(z.string().regex(/^\+\d{1,14}$/, 'expected a list such as +336,+337'))),
  SMS_DAILY_BUDGET: z.coerce.number().int().min(0).max(1_000_000).default(200),
};
