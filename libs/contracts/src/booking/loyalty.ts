import { z } from 'zod';
import { idSchema, wholeNumber } from '../http/fields';
import {
  LOYALTY_PERKS,
  LOYALTY_TIERS,
  LOYALTY_TRANSACTION_TYPES,
  PROGRAMME_TYPES,
  REWARD_TYPES,
} from './loyalty-options';

const BAD_RATE = 'Saisissez un nombre entre 0,1 et 100, avec une décimale au plus.';
const perksSchema = z.array(z.enum(LOYALTY_PERKS, 'Cet avantage n’existe pas.'));

export const loyaltyProgrammeSchema = z.object({
  enabled: z.boolean(),
  type: z.enum(PROGRAMME_TYPES, 'Ce type de programme n’existe pas.'),
  pointsPerAmount: z
    .number(BAD_RATE)
    .refine((rate) => rate >= 0.1 && rate <= 100 && Number(rate.toFixed(1)) === rate, BAD_RATE)
    .describe('Points for each euro: 0.1 to 100, in steps of 0.1'),
  pointsPerVisit: wholeNumber(1, 10_000, 'Saisissez un nombre entier entre 1 et 10 000.'),
  threshold: wholeNumber(1, 1_000_000, 'Saisissez un nombre entier entre 1 et 1 000 000.').describe(
    'The points that a reward costs',
  ),
  reward: z.object({
    type: z.enum(REWARD_TYPES, 'Cette récompense n’existe pas.'),
    value: wholeNumber(1, 100).describe('A discount’s percentage'),
  }),
  perks: perksSchema.overwrite((perks) => LOYALTY_PERKS.filter((perk) => perks.includes(perk))),
});
export type LoyaltyProgramme = z.infer<typeof loyaltyProgrammeSchema>;

export const loyaltyCardSchema = z.object({
  id: idSchema.describe('Also that of the client’s record'),
  holder: z.object({ firstName: z.string(), lastName: z.string().nullable() }),
  points: z.int().describe('Negative when a visit is undone after its points were spent'),
  visits: z.int(),
  totalSpentCents: z.int().nullable().describe('Null for staff'),
  tier: z.enum(LOYALTY_TIERS),
  perks: perksSchema.describe('Those of the tier that the establishment offers'),
  programme: loyaltyProgrammeSchema,
  updatedAt: z.iso.datetime().nullable().describe('Null until the first transaction'),
  version: z.int(),
});
export type LoyaltyCard = z.infer<typeof loyaltyCardSchema>;

export const loyaltyTransactionSchema = z.object({
  id: idSchema,
  type: z.enum(LOYALTY_TRANSACTION_TYPES),
  pointsChange: z.int(),
  description: z.string(),
  createdAt: z.iso.datetime(),
});
export type LoyaltyTransaction = z.infer<typeof loyaltyTransactionSchema>;

export const latestTransactions = {
  transactions: z.array(loyaltyTransactionSchema).describe('The latest 20, latest first'),
};

export const loyaltyStatementSchema = loyaltyCardSchema.extend(latestTransactions);
export type LoyaltyStatement = z.infer<typeof loyaltyStatementSchema>;

/** A card, as its holder sees it. The name in the establishment's file is not theirs to read. */
export const ownLoyaltyCardSchema = loyaltyCardSchema.omit({ holder: true }).extend({
  provider: z.object({ id: idSchema, name: z.string(), timeZone: z.string() }),
  relativeName: z.string().nullable().describe('As the caller typed it; null on their own card'),
});
export type OwnLoyaltyCard = z.infer<typeof ownLoyaltyCardSchema>;
