import { z } from 'zod';
import { idParams } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import {
  establishmentFieldsSchema,
  ownEstablishmentSchema,
  publicEstablishmentSchema,
} from './establishment';
import {
  categorySlugSchema,
  newServiceSchema,
  ownServiceSchema,
  publicServiceSchema,
  serviceFieldsSchema,
  serviceStatusSchema,
} from './service';

export const catalogueRoutes = {
  listCategories: route({
    method: 'GET',
    path: '/api/catalogue/categories',
    summary: 'The categories and their sub-types, by name',
    access: 'public',
    response: pageOf(
      z.object({ slug: categorySlugSchema, name: z.string(), subTypes: z.array(z.string()) }),
    ),
  }),
  getService: route({
    method: 'GET',
    path: '/api/catalogue/services/:id',
    summary: 'A published service, with its establishment',
    access: 'public',
    params: idParams,
    response: publicServiceSchema.extend({
      provider: publicServiceSchema.shape.provider.extend(publicEstablishmentSchema.shape),
    }),
    errors: { 404: ['service_not_found'] },
  }),
  getEstablishment: route({
    method: 'GET',
    path: '/api/catalogue/establishments/:id',
    summary: 'A listed establishment',
    access: 'public',
    params: idParams,
    response: publicEstablishmentSchema,
    errors: { 404: ['establishment_not_found'] },
  }),
  getOwnEstablishment: route({
    method: 'GET',
    path: '/api/catalogue/pro/establishment',
    summary: 'The caller’s establishment',
    access: 'team',
    response: ownEstablishmentSchema,
    errors: { 409: ['establishment_not_ready'] },
  }),
  updateOwnEstablishment: route({
    method: 'PATCH',
    path: '/api/catalogue/pro/establishment',
    summary: 'Change the caller’s establishment',
    access: 'owner',
    body: establishmentFieldsSchema.partial(),
    response: ownEstablishmentSchema,
    errors: { 409: ['establishment_not_ready'] },
  }),
  listOwnServices: route({
    method: 'GET',
    path: '/api/catalogue/pro/services',
    summary: 'The caller’s services, newest first',
    access: 'team',
    query: z.object({ status: serviceStatusSchema.optional(), ...paging(50) }),
    response: pageOf(ownServiceSchema),
  }),
  createService: route({
    method: 'POST',
    path: '/api/catalogue/pro/services',
    summary: 'Create a service, published unless said otherwise',
    access: 'owner',
    body: newServiceSchema,
    status: 201,
    response: ownServiceSchema,
    errors: { 422: ['too_many_services'] },
  }),
  getOwnService: route({
    method: 'GET',
    path: '/api/catalogue/pro/services/:id',
    summary: 'One of the caller’s services',
    access: 'team',
    params: idParams,
    response: ownServiceSchema,
    errors: { 404: ['service_not_found'] },
  }),
  updateService: route({
    method: 'PATCH',
    path: '/api/catalogue/pro/services/:id',
    summary: 'Change a service or its status',
    access: 'owner',
    params: idParams,
    body: serviceFieldsSchema.partial(),
    response: ownServiceSchema,
    errors: { 404: ['service_not_found'] },
  }),
  deleteService: route({
    method: 'DELETE',
    path: '/api/catalogue/pro/services/:id',
    summary: 'Delete a service, or archive it if it has been booked',
    access: 'owner',
    params: idParams,
    response: z.object({ outcome: z.enum(['deleted', 'archived']) }),
    errors: { 404: ['service_not_found'] },
  }),
};
