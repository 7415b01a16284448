import { z } from 'zod';
import { uploadedInvoiceSchema } from '../billing/invoice';
import { INVOICE_MEDIA_TYPES, INVOICE_STATUSES } from '../billing/invoice-options';
import { dateSchema, idParams } from '../http/fields';
import { route } from '../http/route';
import { adminListFields, adminPageOf, adminPaging, CSV_EXPORT } from './admin-list';
import { billedProviderSchema } from './payment-routes';

export const adminInvoiceSchema = uploadedInvoiceSchema.extend({ provider: billedProviderSchema });
export type AdminInvoice = z.infer<typeof adminInvoiceSchema>;

const filters = z.object({
  ...adminListFields('date', 'amount'),
  status: z.enum(INVOICE_STATUSES, 'Statut inconnu.').optional(),
  from: dateSchema.optional(),
  to: dateSchema.optional().describe('Included'),
});
export type AdminInvoiceFilters = z.infer<typeof filters>;

export const adminInvoiceRoutes = {
  listAdminInvoices: route({
    method: 'GET',
    path: '/api/billing/admin/invoices',
    summary: 'The invoices that professionals uploaded, found by establishment, owner or number',
    access: 'admin',
    query: filters.extend(adminPaging),
    response: adminPageOf(adminInvoiceSchema),
  }),
  exportAdminInvoices: route({
    ...CSV_EXPORT,
    path: '/api/billing/admin/invoices/export',
    summary: 'The uploaded invoices’ details as a CSV file',
    query: filters,
  }),
  downloadAdminInvoice: route({
    method: 'GET',
    path: '/api/billing/admin/invoices/:id/file',
    summary: 'The file of an uploaded invoice. Taking it is recorded in the audit log',
    access: 'admin',
    params: idParams,
    download: Object.values(INVOICE_MEDIA_TYPES),
    errors: { 404: ['invoice_not_found'] },
  }),
};
