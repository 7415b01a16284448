import { z } from 'zod';
import { idParams, idSchema } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';
import { depositPaymentSchema } from './deposit-payment';

const NO_VOUCHER = 'Cette demande de paiement est invalide.';
const UNSEEN = { 404: ['deposit_not_found'], 503: ['payment_unavailable'] };

const receivedSchema = depositPaymentSchema.extend({ bookingId: idSchema });
export type ReceivedDeposit = z.infer<typeof receivedSchema>;

/** A deposit's id is its booking's. */
export const depositPaymentRoutes = {
  payDeposit: route({
    method: 'POST',
    path: '/api/billing/deposits',
    summary: 'Open the payment page of a booking’s deposit, or find it again',
    access: 'signed-in',
    body: z.object({ voucher: z.string(NO_VOUCHER).max(10_000, NO_VOUCHER) }),
    response: z.object({
      url: z.url().describe('Stripe’s page; the return page if there is nothing left to pay'),
    }),
    errors: { 422: ['voucher_refused'], 503: ['payment_unavailable'] },
  }),
  checkDeposit: route({
    method: 'POST',
    path: '/api/billing/deposits/:id/check',
    summary: 'Ask Stripe where one of the caller’s deposits stands',
    access: 'signed-in',
    params: idParams,
    response: depositPaymentSchema,
    errors: UNSEEN,
  }),
  abandonDeposit: route({
    method: 'POST',
    path: '/api/billing/deposits/:id/abandon',
    summary: 'Close a deposit’s payment page and free its slot, unless it has been paid',
    access: 'signed-in',
    params: idParams,
    response: depositPaymentSchema,
    errors: UNSEEN,
  }),
  listOpenRefunds: route({
    method: 'GET',
    path: '/api/billing/pro/deposit-refunds',
    summary: 'The establishment’s deposits whose refund is due, pending or failed',
    access: 'owner',
    query: z.object(paging(20)),
    response: pageOf(receivedSchema),
  }),
  markRefundedByHand: route({
    method: 'POST',
    path: '/api/billing/pro/deposit-refunds/:id/by-hand',
    summary: 'Say that a failed refund was paid back otherwise, which ends its retries',
    access: 'owner',
    params: idParams,
    response: receivedSchema,
    errors: { 404: ['deposit_not_found'], 409: ['refund_not_failed'] },
  }),
};
