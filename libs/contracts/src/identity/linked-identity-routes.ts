import { z } from 'zod';
import { idParams, line } from '../http/fields';
import { route } from '../http/route';
import { currentPasswordSchema, IDENTITY_CHECK_ERRORS } from './identity-check';

const departureQuery = z.object({
  provider: line(40),
  redirect_to: line(2000).optional().describe('On the site, or in its allow-list'),
  scopes: line(500).optional().describe('Ignored: only `openid email` is ever asked for'),
  code_challenge: z.string().regex(/^[\w-]{43}$/),
  code_challenge_method: z.enum(['s256', 'S256']),
});

const DEPARTURE_ERRORS = { 400: ['provider_disabled', 'redirect_not_allowed'] };
const LINK_ERRORS = {
  ...DEPARTURE_ERRORS,
  ...IDENTITY_CHECK_ERRORS,
  422: [...IDENTITY_CHECK_ERRORS[422], 'identity_already_exists'],
  503: ['provider_unavailable'],
};

export const authSettingsSchema = z.object({
  external: z.record(z.string(), z.boolean()).describe('The ways to sign in, by id'),
  providers: z.array(z.object({ id: z.string(), name: z.string() })),
  password_min_length: z.int(),
});
export type AuthSettings = z.infer<typeof authSettingsSchema>;

export const linkedIdentityRoutes = {
  getAuthSettings: route({
    method: 'GET',
    path: '/auth/v1/settings',
    summary:
      'The OpenID Connect providers that this site is set up with, and its shortest password',
    access: 'public',
    response: authSettingsSchema,
  }),
  authorize: route({
    method: 'GET',
    path: '/auth/v1/authorize',
    summary: 'Send the browser to a provider, to sign in',
    access: 'public',
    query: departureQuery,
    status: 302,
    errors: DEPARTURE_ERRORS,
  }),
  authorizeLink: route({
    method: 'GET',
    path: '/auth/v1/user/identities/authorize',
    summary:
      'Start linking a provider to a recent sign-in. A 302, unless `skip_http_redirect` is true',
    access: 'signed-in',
    query: departureQuery.extend({ skip_http_redirect: z.enum(['true', 'false']).optional() }),
    response: z.object({ url: z.string() }),
    errors: LINK_ERRORS,
  }),
  beginLink: route({
    method: 'POST',
    path: '/api/identity/me/identity-links',
    summary: 'Start linking a provider, with the password in place of a recent sign-in',
    access: 'signed-in',
    body: z.object({
      provider: departureQuery.shape.provider,
      codeChallenge: departureQuery.shape.code_challenge.describe('S256'),
      currentPassword: currentPasswordSchema,
    }),
    response: z.object({ url: z.string() }),
    errors: LINK_ERRORS,
  }),
  providerCallback: route({
    method: 'GET',
    path: '/auth/v1/callback',
    summary: 'Where providers send the browser back. It goes on with a `code` or an `error_code`',
    access: 'public',
    query: z.object({ state: line(500).optional() }),
    status: 302,
  }),
  unlinkIdentity: route({
    method: 'DELETE',
    path: '/auth/v1/user/identities/:id',
    summary: 'Unlink a provider from the caller',
    access: 'signed-in',
    params: idParams,
    response: z.object({}),
    errors: {
      404: ['identity_not_found'],
      422: ['single_identity_not_deletable', 'email_identity_not_deletable'],
    },
  }),
};
