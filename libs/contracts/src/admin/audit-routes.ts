import { z } from 'zod';
import { idSchema, instantSchema, requiredLine } from '../http/fields';
import { route } from '../http/route';
import { adminListFields, adminPageOf, adminPaging } from './admin-list';

export const auditEntrySchema = z.object({
  id: idSchema,
  at: z.iso.datetime(),
  adminId: idSchema.nullable().describe('Null for a command run by the operator'),
  adminName: z.string(),
  action: z.string(),
  targetId: z.string().nullable(),
  subject: z.string().describe('What was acted on, in words that name no client'),
  reason: z.string().nullable(),
});
export type AuditEntry = z.infer<typeof auditEntrySchema>;

const auditList = {
  method: 'GET',
  summary: 'What admins did in this service, latest first',
  access: 'admin',
  query: z.object({
    search: adminListFields('at').search,
    targetId: requiredLine(255).optional(),
    before: instantSchema.optional().describe('With `beforeId`, the last entry already read'),
    beforeId: idSchema.optional(),
    ...adminPaging,
  }),
  response: adminPageOf(auditEntrySchema),
} as const;

/** Each service keeps its own log; the console merges them. */
export const auditRoutes = {
  identity: route({ ...auditList, path: '/api/identity/admin/audit' }),
  catalogue: route({ ...auditList, path: '/api/catalogue/admin/audit' }),
  booking: route({ ...auditList, path: '/api/booking/admin/audit' }),
  billing: route({ ...auditList, path: '/api/billing/admin/audit' }),
  messaging: route({ ...auditList, path: '/api/messaging/admin/audit' }),
  releases: route({ ...auditList, path: '/api/releases/admin/audit' }),
};
