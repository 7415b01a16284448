import { z } from 'zod';
import { CATEGORY_SLUGS } from '../catalogue/categories';
import { SERVICE_STATUSES } from '../catalogue/service-options';
import { idParams, idSchema } from '../http/fields';
import { route } from '../http/route';
import {
  adminListFields,
  adminPageOf,
  adminPaging,
  CSV_EXPORT,
  optionalReasonBody,
} from './admin-list';

const adminServiceSchema = z.object({
  id: idSchema,
  title: z.string(),
  description: z.string(),
  category: z.enum(CATEGORY_SLUGS).nullable(),
  status: z.enum(SERVICE_STATUSES),
  priceCents: z.int(),
  durationMinutes: z.int(),
  reviewCount: z.int(),
  booked: z.boolean().describe('If so, deleting it archives it'),
  provider: z
    .object({ id: idSchema, name: z.string(), listed: z.boolean() })
    .nullable()
    .describe('Null for a moment after a professional’s sign-up'),
  createdAt: z.iso.datetime(),
});
export type AdminService = z.infer<typeof adminServiceSchema>;

const filters = z.object({
  ...adminListFields('createdAt', 'price'),
  status: z.enum(SERVICE_STATUSES, 'Statut inconnu.').optional(),
  category: z.enum(CATEGORY_SLUGS, 'Catégorie inconnue.').optional(),
});
export type AdminServiceFilters = z.infer<typeof filters>;

const action = {
  method: 'POST',
  access: 'admin',
  params: idParams,
  body: optionalReasonBody,
  errors: { 404: ['service_not_found'] },
} as const;

export const adminServiceRoutes = {
  listAdminServices: route({
    method: 'GET',
    path: '/api/catalogue/admin/services',
    summary: 'Every service, found by title or establishment',
    access: 'admin',
    query: filters.extend(adminPaging),
    response: adminPageOf(adminServiceSchema),
  }),
  exportAdminServices: route({
    ...CSV_EXPORT,
    path: '/api/catalogue/admin/services/export',
    summary: 'The same services, as a spreadsheet',
    query: filters,
  }),
  publishAdminService: route({
    ...action,
    path: '/api/catalogue/admin/services/:id/publication',
    summary: 'Publish a draft or an archived service',
  }),
  deleteAdminService: route({
    ...action,
    path: '/api/catalogue/admin/services/:id/deletion',
    summary: 'Delete a service, or archive it if it has been booked',
    response: z.object({ outcome: z.enum(['deleted', 'archived']) }),
  }),
};
