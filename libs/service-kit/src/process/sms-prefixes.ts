import { z } from 'zod';

/**
 * Mainland France; Réunion and Mayotte; Guadeloupe, Saint-Martin and Saint-Barthélemy; Guyane;
 * Martinique.
 */
const FRENCH_MOBILES = '+336,+337,+2626,+2627,+5906,+5907,+5946,+5947,+5966,+5967';

/** The numbers that may be sent an SMS, by how they begin. */
export const smsPrefixesSetting = z
  .string()
  .default(FRENCH_MOBILES)
  .transform((list) => list.split(',').map((prefix) => prefix.trim()))
  .pipe(z.array(z.string().regex(/^\+\d{1,14}$/, 'expected a list such as +336,+337')));
