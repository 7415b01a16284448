import { z } from 'zod';
import { emailSchema, idParams, idSchema } from '../http/fields';
import { pageOf, paging } from '../http/paging';
import { route } from '../http/route';

const NO_CONSENT = 'Veuillez cocher la case pour donner votre accord.';

const subscriptionSchema = z.object({
  id: idSchema,
  email: z.string(),
  consentWording: z.string(),
  consentedAt: z.string(),
});
export type NewsletterSubscription = z.infer<typeof subscriptionSchema>;

export const newsletterRoutes = {
  subscribeToNewsletter: route({
    method: 'POST',
    path: '/api/catalogue/newsletter/subscriptions',
    summary: 'Record a consent. The answer is the same for an address that is already known',
    access: 'public',
    body: z.object({
      email: emailSchema,
      consent: z.boolean(NO_CONSENT).refine((given) => given, NO_CONSENT),
    }),
  }),
  listSubscriptions: route({
    method: 'GET',
    path: '/api/catalogue/admin/newsletter/subscriptions',
    summary: 'The newsletter’s subscriptions, newest first',
    access: 'admin',
    query: z.object(paging(50)),
    response: pageOf(subscriptionSchema),
  }),
  deleteSubscription: route({
    method: 'DELETE',
    path: '/api/catalogue/admin/newsletter/subscriptions/:id',
    summary: 'Erase a subscription whose consent was withdrawn',
    access: 'admin',
    params: idParams,
  }),
};
