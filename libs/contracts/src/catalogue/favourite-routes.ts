import { z } from 'zod';
import { idParams, idSchema } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { publicServiceSchema } from './service';

export const MAX_FAVOURITES = 500;

export const favouriteRoutes = {
  listFavourites: route({
    method: 'GET',
    path: '/api/catalogue/favourites',
    summary: 'The caller’s favourite services that are on offer, latest first',
    access: 'signed-in',
    query: z.object(paging(12)),
    response: pageOf(publicServiceSchema),
  }),
  listFavouriteIds: route({
    method: 'GET',
    path: '/api/catalogue/favourite-ids',
    summary: 'The ids of all those services',
    access: 'signed-in',
    response: pageOf(idSchema),
  }),
  addFavourite: route({
    method: 'PUT',
    path: '/api/catalogue/favourites/:id',
    summary: `Make a service one of the caller’s favourites, of which there are ${MAX_FAVOURITES} at most`,
    access: 'signed-in',
    params: idParams,
    errors: { 404: ['service_not_found'], 409: ['too_many_favourites'] },
  }),
  removeFavourite: route({
    method: 'DELETE',
    path: '/api/catalogue/favourites/:id',
    summary: 'Take a service out of the caller’s favourites, if it is among them',
    access: 'signed-in',
    params: idParams,
  }),
};
