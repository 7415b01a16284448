import { z } from 'zod';
import { categorySlugSchema } from '../catalogue/service';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { placementOffersSchema, placementSchema, placementScopeSchema } from './placement';
import { checkoutSchema } from './subscription';
import { STRIPE_ERRORS } from './subscription-routes';

export const placementRoutes = {
  listPlacementOffers: route({
    method: 'GET',
    path: '/api/billing/pro/placement-offers',
    summary: 'The lists that the establishment may be featured in, and the places left in each',
    access: 'owner',
    response: placementOffersSchema,
  }),
  listPlacements: route({
    method: 'GET',
    path: '/api/billing/pro/placements',
    summary: 'The placements that the establishment has paid for, latest first',
    access: 'owner',
    query: z.object(paging(10)),
    response: pageOf(placementSchema),
  }),
  buyPlacement: route({
    method: 'POST',
    path: '/api/billing/pro/placements/checkout',
    summary: 'Hold a place for a month of featuring, and open its payment page',
    access: 'owner',
    body: z.object({
      scope: placementScopeSchema,
      category: categorySlugSchema.optional().describe('By default, the first that it can have'),
    }),
    status: 201,
    response: checkoutSchema,
    errors: { ...STRIPE_ERRORS, 409: ['placements_full', 'cannot_be_featured', 'already_paid'] },
  }),
  releasePlacements: route({
    method: 'DELETE',
    path: '/api/billing/pro/placements/checkout',
    summary: 'Close the establishment’s unpaid featuring pages, and give their places back',
    access: 'owner',
    status: 204,
    errors: STRIPE_ERRORS,
  }),
};
