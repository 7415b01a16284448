import { z } from 'zod';
import { addressSchema } from '../catalogue/establishment';
import { practiceSchema } from '../catalogue/practice';
import { categorySlugSchema } from '../catalogue/service';
import { idParams, idSchema } from '../http/fields';
import { route } from '../http/route';
import { adminAccountSchema } from './account-routes';
import {
  adminListFields,
  adminPageOf,
  adminPaging,
  CSV_EXPORT,
  optionalReasonBody,
} from './admin-list';

const statusSchema = z.enum(['verified', 'pending', 'suspended'], 'Statut inconnu.');

export const adminProfessionalSchema = z.object({
  id: idSchema.describe('The establishment’s'),
  name: z.string(),
  slug: z.string().nullable(),
  types: z.array(categorySlugSchema),
  city: z.string(),
  phone: z.string(),
  siret: z.string().nullable(),
  listed: z.boolean(),
  verified: z.boolean(),
  status: statusSchema,
  createdAt: z.iso.datetime(),
  owner: adminAccountSchema,
  staffAccounts: z.int(),
  signUp: practiceSchema
    .extend({
      name: z.string(),
      address: addressSchema,
      email: z.string(),
      website: z.string().nullable(),
    })
    .describe('As declared then'),
});
export type AdminProfessional = z.infer<typeof adminProfessionalSchema>;

const professionalQuery = z.object({
  ...adminListFields('createdAt', 'name'),
  status: statusSchema.optional(),
  type: categorySlugSchema.optional(),
});
export type AdminProfessionalQuery = z.infer<typeof professionalQuery>;

const action = {
  method: 'POST',
  access: 'admin',
  params: idParams,
  body: optionalReasonBody,
} as const;

export const adminProfessionalRoutes = {
  listProfessionals: route({
    method: 'GET',
    path: '/api/identity/admin/professionals',
    summary: 'Establishments, found by name, city, SIRET, owner or id',
    access: 'admin',
    query: professionalQuery.extend(adminPaging),
    response: adminPageOf(adminProfessionalSchema),
  }),
  exportProfessionals: route({
    ...CSV_EXPORT,
    path: '/api/identity/admin/professionals/export',
    summary: 'The same establishments as a spreadsheet',
    query: professionalQuery,
  }),
  verifyProfessional: route({
    ...action,
    path: '/api/identity/admin/professionals/:id/verify',
    summary: 'Give an establishment the public badge, for as long as it keeps its SIRET',
    errors: { 404: ['establishment_not_found'], 409: ['siret_missing'] },
  }),
  unverifyProfessional: route({
    ...action,
    path: '/api/identity/admin/professionals/:id/unverify',
    summary: 'Take the badge away',
    errors: { 404: ['establishment_not_found'] },
  }),
};
