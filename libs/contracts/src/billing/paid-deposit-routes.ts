import { z } from 'zod';
import { adminListFields, adminPageOf, adminPaging, CSV_EXPORT } from '../admin/admin-list';
import { billedProviderSchema } from '../admin/payment-routes';
import { dateSchema, idSchema } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { DEPOSIT_STANDINGS } from './paid-deposit-options';

const standingSchema = z.enum(DEPOSIT_STANDINGS, 'Statut inconnu.');

export const paidDepositSchema = z.object({
  id: idSchema.describe('The booking’s'),
  establishment: z.string().describe('Its name at the time'),
  title: z.string(),
  startsAt: z.iso.datetime(),
  timeZone: z.string(),
  paidAt: z.iso.datetime(),
  amountCents: z.int(),
  refundedCents: z.int().describe('Given back or on its way'),
  standing: standingSchema,
});
export type PaidDeposit = z.infer<typeof paidDepositSchema>;

export const adminDepositSchema = paidDepositSchema.extend({
  provider: billedProviderSchema,
  stripeAccountId: z.string().nullable(),
  paymentIntentId: z.string().nullable(),
});
export type AdminDeposit = z.infer<typeof adminDepositSchema>;

const filters = z.object({
  ...adminListFields('date'),
  standing: standingSchema.optional(),
  from: dateSchema.optional(),
  to: dateSchema.optional().describe('Included'),
});
export type AdminDepositFilters = z.infer<typeof filters>;

export const paidDepositRoutes = {
  listOwnDeposits: route({
    method: 'GET',
    path: '/api/billing/deposits',
    summary: 'The deposits that the caller has paid, latest first',
    access: 'signed-in',
    query: z.object(paging(20)),
    response: pageOf(paidDepositSchema),
  }),
  listReceivedDeposits: route({
    method: 'GET',
    path: '/api/billing/pro/deposits',
    summary: 'The deposits that the establishment has received, latest first',
    access: 'owner',
    query: z.object({ ...paging(20), standing: standingSchema.optional() }),
    response: pageOf(paidDepositSchema),
  }),
  listAdminDeposits: route({
    method: 'GET',
    path: '/api/billing/admin/deposits',
    summary: 'What clients paid to establishments, which is not the platform’s revenue',
    access: 'admin',
    query: filters.extend(adminPaging),
    response: adminPageOf(adminDepositSchema),
  }),
  exportAdminDeposits: route({
    ...CSV_EXPORT,
    path: '/api/billing/admin/deposits/export',
    summary: 'The deposits as a CSV file',
    query: filters,
  }),
};
