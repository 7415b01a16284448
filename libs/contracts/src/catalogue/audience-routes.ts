import { z } from 'zod';
import { idSchema } from '../http/fields';
import { pageOf } from '../http/paging';
import { route } from '../http/route';
import { MAX_COUNTED_PLACEMENTS } from './search-options';

const TOO_MANY = `${MAX_COUNTED_PLACEMENTS} emplacements au maximum.`;
const placementIds = z.array(idSchema).max(MAX_COUNTED_PLACEMENTS, TOO_MANY).default([]);

export const audienceSchema = z.object({ id: idSchema, views: z.int(), clicks: z.int() });
export type Audience = z.infer<typeof audienceSchema>;

export const audienceRoutes = {
  countAudience: route({
    method: 'POST',
    path: '/api/catalogue/featured/audience',
    summary: 'Count one view, or one click, for each of these placements that is running',
    access: 'public',
    body: z.object({ viewed: placementIds, clicked: placementIds }),
    status: 204,
  }),
  listAudiences: route({
    method: 'GET',
    path: '/api/catalogue/pro/placement-audiences',
    summary: 'The views and clicks of each of the establishment’s placements',
    access: 'owner',
    response: pageOf(audienceSchema),
  }),
};
