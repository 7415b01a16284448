import { z } from 'zod';
import { idParams, idSchema } from '../http/fields';
import { route } from '../http/route';
import { PROVIDER_ROLES, REFERRAL_SOURCES } from '../identity/account-options';
import { profileSchema } from '../identity/profile';
import {
  adminListFields,
  adminPageOf,
  adminPaging,
  CSV_EXPORT,
  optionalReasonBody,
  reasonBody,
} from './admin-list';

export const adminAccountSchema = profileSchema
  .omit({ socialLinks: true, complete: true, avatarId: true })
  .extend({
    providerRole: z.enum(PROVIDER_ROLES).nullable(),
    establishment: z.object({ id: idSchema, name: z.string() }).nullable(),
    referralSource: z.enum(REFERRAL_SOURCES).nullable(),
    hasSecondFactor: z.boolean(),
    lastSeenAt: z.iso.datetime().nullable().describe('Null when signed in nowhere'),
    suspendedAt: z.iso.datetime().nullable(),
  });
export type AdminAccount = z.infer<typeof adminAccountSchema>;

const accountQuery = z.object({
  ...adminListFields('createdAt', 'email'),
  status: z.enum(['active', 'suspended'], 'Statut inconnu.').optional(),
});
export type AdminAccountQuery = z.infer<typeof accountQuery>;

const list = {
  method: 'GET',
  access: 'admin',
  query: accountQuery.extend(adminPaging),
  response: adminPageOf(adminAccountSchema),
} as const;
const csv = { ...CSV_EXPORT, query: accountQuery };
const action = { method: 'POST', access: 'admin', params: idParams } as const;

export const adminAccountRoutes = {
  listClientAccounts: route({
    ...list,
    path: '/api/identity/admin/clients',
    summary: 'Clients, found by name, username, address, phone or id',
  }),
  exportClientAccounts: route({
    ...csv,
    path: '/api/identity/admin/clients/export',
    summary: 'The same clients as a spreadsheet',
  }),
  listStaffAccounts: route({
    ...list,
    path: '/api/identity/admin/staff',
    summary: 'The accounts of staff members, also found by their establishment',
  }),
  exportStaffAccounts: route({
    ...csv,
    path: '/api/identity/admin/staff/export',
    summary: 'The same staff members as a spreadsheet',
  }),
  listAdminAccounts: route({
    ...list,
    path: '/api/identity/admin/admins',
    summary: 'Administrators',
  }),
  suspendAccount: route({
    ...action,
    path: '/api/identity/admin/accounts/:id/suspend',
    summary: 'End an account’s sign-ins and refuse new ones. An owner’s establishment is hidden',
    body: reasonBody,
    errors: { 404: ['user_not_found'], 409: ['last_admin', 'own_account'] },
  }),
  restoreAccount: route({
    ...action,
    path: '/api/identity/admin/accounts/:id/restore',
    summary: 'Undo a suspension',
    body: optionalReasonBody,
    errors: { 404: ['user_not_found'] },
  }),
};
