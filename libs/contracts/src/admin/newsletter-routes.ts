import { z } from 'zod';
import { idParams, idSchema } from '../http/fields';
import { route } from '../http/route';
import {
  adminListFields,
  adminPageOf,
  adminPaging,
  CSV_EXPORT,
  optionalReasonBody,
} from './admin-list';

const subscriberSchema = z.object({
  id: idSchema,
  email: z.string(),
  consentWording: z.string(),
  consentedAt: z.string().describe('When the mailed link was confirmed'),
  unsubscribeUrl: z.string().describe('The page that every issue must link to'),
  oneClickUrl: z.string().describe('For the List-Unsubscribe header'),
});
export type NewsletterSubscription = z.infer<typeof subscriberSchema>;

const subscribersQuery = z.object(adminListFields('consentedAt'));
export type SubscribersQuery = z.infer<typeof subscribersQuery>;

export const adminNewsletterRoutes = {
  listSubscribers: route({
    method: 'GET',
    path: '/api/catalogue/admin/newsletter/subscriptions',
    summary: 'The newsletter’s confirmed subscriptions, found by address',
    access: 'admin',
    query: subscribersQuery.extend(adminPaging),
    response: adminPageOf(subscriberSchema),
  }),
  exportSubscribers: route({
    ...CSV_EXPORT,
    path: '/api/catalogue/admin/newsletter/subscriptions/export',
    summary: 'The same list, as a CSV file for a mailing tool',
    query: subscribersQuery,
  }),
  deleteSubscriber: route({
    method: 'DELETE',
    path: '/api/catalogue/admin/newsletter/subscriptions/:id',
    summary: 'Erase a subscription whose consent was withdrawn',
    access: 'admin',
    params: idParams,
    body: optionalReasonBody,
    errors: { 404: ['subscriber_not_found'] },
  }),
};
