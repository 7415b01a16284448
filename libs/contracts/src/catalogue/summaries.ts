import { z } from 'zod';
import { idSchema } from '../http/fields';

export const photoSchema = z
  .object({ id: idSchema, width: z.int(), height: z.int() })
  .describe('Served at /api/catalogue/photos/{id}/{width}');
export type Photo = z.infer<typeof photoSchema>;

export const ratingSchema = z.object({
  average: z.number().describe('From 1 to 5, to two decimals; 0 when there is no review'),
  count: z.int(),
});
export type Rating = z.infer<typeof ratingSchema>;

export const positionSchema = z.object({
  latitude: z.number().min(-90).max(90),
  longitude: z.number().min(-180).max(180),
});
export type Position = z.infer<typeof positionSchema>;

/** An establishment, as a card names it. */
export const providerSummarySchema = z.object({
  id: idSchema,
  slug: z.string(),
  name: z.string(),
  postcode: z.string(),
  city: z.string(),
  logo: photoSchema.nullable(),
  rating: ratingSchema,
  verified: z.boolean().default(false).describe('An admin checked its SIRET'),
});
export type ProviderSummary = z.infer<typeof providerSummarySchema>;
