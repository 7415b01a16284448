import { z } from 'zod';
import { dateSchema, idSchema, requiredLine } from '../http/fields';
import { route } from '../http/route';
import { adminListFields, adminPageOf, adminPaging, CSV_EXPORT, reasonBody } from './admin-list';
import { PAYMENT_MARKS, PAYMENT_STATUSES, REFUND_AMOUNT_NEEDED } from './payment-options';

export const billedProviderSchema = z
  .object({
    id: idSchema,
    name: z.string().nullable(),
    username: z.string().nullable(),
    fullName: z.string().nullable(),
  })
  .describe('The owner’s names go with their account. All are null while billing’s replicas lag');
export type BilledProvider = z.infer<typeof billedProviderSchema>;

const statusSchema = z.enum(PAYMENT_STATUSES, 'Statut inconnu.');

export const adminPaymentSchema = z.object({
  id: z.string().describe('Of Stripe’s invoice'),
  provider: billedProviderSchema,
  kind: z.string().describe('`subscription` or `placement`. It may gain values'),
  label: z.string().describe('What was bought'),
  number: z.string().nullable(),
  status: statusSchema.describe('An admin’s mark, or else Stripe’s word'),
  stripeStatus: statusSchema,
  amountCents: z.int().describe('With VAT'),
  vatCents: z.int(),
  refundedCents: z.int(),
  refundableCents: z.int(),
  pendingRefundCents: z.int().nullable().describe('Ordered, and not yet confirmed by Stripe'),
  issuedAt: z.iso.datetime(),
  paidAt: z.iso.datetime().nullable(),
  hostedUrl: z.string().nullable().describe('Stripe’s page for the invoice'),
  pdfUrl: z.string().nullable(),
});
export type AdminPayment = z.infer<typeof adminPaymentSchema>;

const filters = z.object({
  ...adminListFields('date', 'amount'),
  status: statusSchema.optional(),
  kind: z.enum(['subscription', 'placement'], 'Type inconnu.').optional(),
  from: dateSchema.optional(),
  to: dateSchema.optional().describe('Included'),
});
export type AdminPaymentFilters = z.infer<typeof filters>;

const params = z.object({ id: requiredLine(255) });
const NOT_FOUND = { 404: ['payment_not_found'] };

export const adminPaymentRoutes = {
  listAdminPayments: route({
    method: 'GET',
    path: '/api/billing/admin/payments',
    summary: 'What the platform invoiced, found by establishment, owner or number',
    access: 'admin',
    query: filters.extend(adminPaging),
    response: adminPageOf(adminPaymentSchema),
  }),
  exportAdminPayments: route({
    ...CSV_EXPORT,
    path: '/api/billing/admin/payments/export',
    summary: 'The payments as a CSV file',
    query: filters,
  }),
  markPayment: route({
    method: 'PUT',
    path: '/api/billing/admin/payments/:id/mark',
    summary: 'Mark a payment in the books. It grants nothing, and Stripe is not told',
    access: 'admin',
    params,
    body: reasonBody.extend({ status: z.enum(PAYMENT_MARKS, 'Statut inconnu.') }),
    response: adminPaymentSchema,
    errors: NOT_FOUND,
  }),
  refundPayment: route({
    method: 'POST',
    path: '/api/billing/admin/payments/:id/refunds',
    summary: 'Give back all or part of a payment through Stripe, once for each Idempotency-Key',
    access: 'admin',
    params,
    headers: z.object({ 'idempotency-key': requiredLine(255).optional() }),
    body: reasonBody.extend({
      amountCents: z.int(REFUND_AMOUNT_NEEDED).min(1, REFUND_AMOUNT_NEEDED),
      expectedRefundedCents: z
        .int('Montant invalide.')
        .describe('The `refundedCents` that the admin saw: if it has changed, nothing is refunded'),
    }),
    response: adminPaymentSchema,
    errors: {
      ...NOT_FOUND,
      409: ['payment_not_refundable', 'refund_in_progress', 'payment_changed', 'refund_refused'],
      422: ['refund_too_large'],
      503: ['payment_unavailable', 'refund_pending'],
    },
  }),
};
