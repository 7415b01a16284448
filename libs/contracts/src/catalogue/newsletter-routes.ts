import { z } from 'zod';
import { emailSchema } from '../http/fields';
import { route } from '../http/route';
import { DEAD_LINK_ERRORS, linkTokenSchema } from '../links/link-token';

const NO_CONSENT = 'Veuillez cocher la case pour donner votre accord.';

const withToken = z.object({ token: linkTokenSchema });

export const newsletterRoutes = {
  subscribeToNewsletter: route({
    method: 'POST',
    path: '/api/catalogue/newsletter/subscriptions',
    summary: 'Mail a link to confirm. The answer is the same for an address that is already known',
    access: 'public',
    body: z.object({
      email: emailSchema,
      consent: z.boolean(NO_CONSENT).refine((given) => given, NO_CONSENT),
    }),
  }),
  confirmNewsletter: route({
    method: 'POST',
    path: '/api/catalogue/newsletter/confirmation',
    summary: 'Record a consent, with the token of a mailed link',
    access: 'public',
    body: withToken,
    errors: DEAD_LINK_ERRORS,
  }),
  unsubscribe: route({
    method: 'POST',
    path: '/api/catalogue/newsletter/unsubscription',
    summary: 'Erase a subscription, with the token of a mailed link. A repeat is harmless',
    access: 'public',
    body: withToken,
  }),
  unsubscribeInOneClick: route({
    method: 'POST',
    path: '/api/catalogue/newsletter/one-click',
    summary: 'The same, as a mail client asks for it (RFC 8058)',
    access: 'public',
    query: withToken,
    upload: {
      types: ['application/x-www-form-urlencoded', 'multipart/form-data'],
      maxBytes: 4096,
      tooLarge: 'Cette demande est trop volumineuse.',
    },
  }),
  showUnsubscribePage: route({
    method: 'GET',
    path: '/api/catalogue/newsletter/one-click',
    summary: 'Redirect to the page that asks, for a mail client that opens this address instead',
    access: 'public',
    query: withToken,
    status: 303,
  }),
};
