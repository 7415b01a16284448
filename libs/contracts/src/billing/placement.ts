import { z } from 'zod';
import { PLACEMENT_SCOPES } from '../catalogue/search-options';
import { categorySlugSchema } from '../catalogue/service';
import { idSchema } from '../http/fields';

const instant = z.iso.datetime();

export const placementScopeSchema = z.enum(PLACEMENT_SCOPES, 'Veuillez choisir une offre.');

const listName = z.string().describe('Of its city, its category or the home page, in French');

export const placementOfferSchema = z.object({
  scope: placementScopeSchema,
  category: categorySlugSchema.nullable(),
  listName,
  priceCents: z.int(),
  placesLeft: z.int().nullable().describe('Null while its city or category is unknown'),
  freesAt: instant.nullable().describe('When a full list next has a place, unless it is extended'),
  featuredUntil: instant.nullable().describe('The end of what the establishment has paid for'),
  heldUntil: instant.nullable().describe('While the establishment has a payment page open'),
  obstacle: z.enum(['unlisted', 'no_service', 'no_category', 'no_city', 'full']).nullable(),
});
export type PlacementOffer = z.infer<typeof placementOfferSchema>;
export type PlacementObstacle = NonNullable<PlacementOffer['obstacle']>;

export const placementSchema = z.object({
  id: idSchema,
  scope: placementScopeSchema,
  listName,
  priceCents: z.int(),
  status: z
    .enum(['upcoming', 'running', 'ended', 'refunding', 'refunded'])
    .describe('A payment that lands after its place has gone is refunded'),
  orderedAt: instant,
  period: z.object({ startsAt: instant, endsAt: instant }).nullable(),
});
export type Placement = z.infer<typeof placementSchema>;

export const placementOffersSchema = z.object({
  timeZone: z.string(),
  offers: z.array(placementOfferSchema),
  justPaid: placementSchema.nullable().describe('The latest, if it was paid within the hour'),
});
export type PlacementOffers = z.infer<typeof placementOffersSchema>;
