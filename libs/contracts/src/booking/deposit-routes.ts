import { z } from 'zod';
import { idParams } from '../http/fields';
import { route } from '../http/route';
import { depositPolicySchema, depositTermsSchema } from './deposit';

const ownPolicySchema = z.object({
  policy: depositPolicySchema,
  applicable: z.boolean().describe('False while the establishment’s Stripe account is not ready'),
});
export type OwnDepositPolicy = z.infer<typeof ownPolicySchema>;

const NOT_A_PRICE = 'Ce prix est invalide.';

export const depositPolicyRoutes = {
  getDepositPolicy: route({
    method: 'GET',
    path: '/api/booking/pro/deposit-policy',
    summary: 'Whom the establishment asks for a deposit, and on what terms',
    access: 'owner',
    response: ownPolicySchema,
  }),
  saveDepositPolicy: route({
    method: 'PUT',
    path: '/api/booking/pro/deposit-policy',
    summary: 'Replace the deposit policy; existing bookings keep their terms',
    access: 'owner',
    body: depositPolicySchema,
    response: ownPolicySchema,
  }),
  getDepositTerms: route({
    method: 'GET',
    path: '/api/booking/establishments/:id/deposit',
    summary: 'The deposit that the caller would be asked for a visit at this price',
    access: 'signed-in',
    params: idParams,
    query: z.object({
      priceCents: z.coerce.number(NOT_A_PRICE).int(NOT_A_PRICE).min(0, NOT_A_PRICE),
    }),
    response: z.object({ terms: depositTermsSchema.nullable(), now: z.iso.datetime() }),
  }),
};
