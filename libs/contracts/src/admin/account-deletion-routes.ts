import { z } from 'zod';
import { idParams, idSchema } from '../http/fields';
import { route } from '../http/route';
import { optionalReasonBody } from './admin-list';

const impact = {
  method: 'GET',
  summary: 'What deleting an account would affect in this service',
  access: 'admin',
  params: idParams,
} as const;

const ofOwner = z.object({
  providerId: idSchema.optional().describe('The establishment that the account owns'),
});

const count = (meaning: string): z.ZodInt => z.int().describe(meaning);

export const deletionImpactRoutes = {
  identity: route({
    ...impact,
    path: '/api/identity/admin/accounts/:id/deletion-impact',
    response: z.object({
      establishment: z
        .object({ id: idSchema, name: z.string(), staffAccounts: z.int() })
        .nullable()
        .describe('The one that it owns, which would close'),
    }),
    errors: { 404: ['user_not_found'] },
  }),
  catalogue: route({
    ...impact,
    path: '/api/catalogue/admin/accounts/:id/deletion-impact',
    query: ofOwner,
    response: z.object({
      ownReviews: count('Written by the account'),
      reviews: count('Of its establishment'),
      services: count('Of its establishment'),
    }),
  }),
  booking: route({
    ...impact,
    path: '/api/booking/admin/accounts/:id/deletion-impact',
    query: ofOwner,
    response: z.object({
      ownComingBookings: count('Made by the account, and still open'),
      ownOtherBookings: count('Made by the account'),
      comingBookings: count('At its establishment, and still open'),
      clientRecords: count('Of its establishment'),
    }),
  }),
  billing: route({
    ...impact,
    path: '/api/billing/admin/accounts/:id/deletion-impact',
    query: ofOwner,
    response: z.object({
      subscriptions: count('Its establishment’s, not ended'),
      placements: count('Paid for, and not over'),
      payments: count('Kept'),
      invoices: count('Uploaded, and kept'),
    }),
  }),
  messaging: route({
    ...impact,
    path: '/api/messaging/admin/accounts/:id/deletion-impact',
    response: z.object({ conversations: count('Erased for both sides') }),
  }),
};

export const accountDeletionRoutes = {
  deleteAccountAsAdmin: route({
    method: 'POST',
    path: '/api/identity/admin/accounts/:id/deletion',
    summary: 'Delete an account for good, and close the establishment that it owns',
    access: 'admin',
    params: idParams,
    body: optionalReasonBody,
    errors: { 404: ['user_not_found'], 409: ['last_admin', 'own_account'] },
  }),
};
