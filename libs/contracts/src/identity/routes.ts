import { z } from 'zod';
import { line } from '../http/fields';
import { route } from '../http/route';
import { SESSION_TRANSPORT_HEADER } from './account-options';
import { THROTTLED } from './identity-check';
import { profileChangesSchema, profileSchema } from './profile';
import { becomeProfessionalSchema, professionalSignUpSchema } from './professional-sign-up';
import { authUserSchema, sessionSchema } from './session';
import { passwordSchema, signUpSchema } from './sign-up';

export const sessionTransport = z.object({
  [SESSION_TRANSPORT_HEADER]: z
    .literal('cookie')
    .optional()
    .describe('For the site itself: keeps the refresh token in an HttpOnly cookie'),
});

/** `username_taken` comes with a free `suggestedUsername`. */
const SIGN_UP_ERRORS = {
  403: ['foreign_origin'],
  422: ['user_already_exists', 'username_taken', 'username_unavailable', 'weak_password'],
  429: [...THROTTLED[429], 'too_many_links'],
};

export const identityRoutes = {
  signUp: route({
    method: 'POST',
    path: '/auth/v1/signup',
    summary: 'Create a client’s account, and sign in',
    access: 'public',
    headers: sessionTransport,
    body: signUpSchema,
    response: sessionSchema,
    errors: SIGN_UP_ERRORS,
  }),
  token: route({
    method: 'POST',
    path: '/auth/v1/token',
    summary:
      'Sign in with a password or a provider’s code, or exchange a refresh token for a new session',
    access: 'public',
    query: z.object({ grant_type: z.enum(['password', 'refresh_token', 'pkce']) }),
    headers: sessionTransport,
    body: z.object({
      email: line(254).toLowerCase().optional(),
      password: passwordSchema.optional(),
      refresh_token: line(500).optional(),
      auth_code: line(500).optional(),
      code_verifier: line(500).optional(),
    }),
    response: sessionSchema,
    errors: {
      ...THROTTLED,
      400: [
        'invalid_credentials',
        'user_banned',
        'refresh_token_not_found',
        'refresh_token_already_used',
        'flow_state_not_found',
        'bad_code_verifier',
        'provider_disabled',
      ],
      422: [
        'identity_already_exists',
        'provider_email_missing',
        'provider_email_needs_verification',
      ],
      403: ['foreign_origin'],
    },
  }),
  signOut: route({
    method: 'POST',
    path: '/auth/v1/logout',
    summary: 'End this sign-in, the others, or all of them',
    access: 'first-factor',
    query: z.object({ scope: z.enum(['global', 'local', 'others']).default('global') }),
    headers: sessionTransport,
  }),
  getUser: route({
    method: 'GET',
    path: '/auth/v1/user',
    summary: 'The signed-in user',
    access: 'first-factor',
    response: authUserSchema,
    errors: { 403: ['session_not_found'] },
  }),
  getKeys: route({
    method: 'GET',
    path: '/auth/v1/.well-known/jwks.json',
    summary: 'The public keys that verify access tokens',
    access: 'public',
    response: z.object({
      keys: z.array(z.looseObject({ kid: z.string(), kty: z.string(), alg: z.string() })),
    }),
  }),
  signUpProfessional: route({
    method: 'POST',
    path: '/api/identity/professionals',
    summary: 'Create a professional’s account with its establishment, and sign in',
    access: 'public',
    headers: sessionTransport,
    body: professionalSignUpSchema,
    status: 201,
    response: sessionSchema,
    errors: SIGN_UP_ERRORS,
  }),
  becomeProfessional: route({
    method: 'POST',
    path: '/api/identity/me/establishment',
    summary: 'Make a client the owner of a new establishment. Their next token says so',
    access: 'signed-in',
    body: becomeProfessionalSchema,
    errors: { 403: ['session_not_found'], 409: ['already_professional', 'is_admin'] },
  }),
  getProfile: route({
    method: 'GET',
    path: '/api/identity/me',
    summary: 'The caller’s profile',
    access: 'signed-in',
    response: profileSchema,
    errors: { 404: ['user_not_found'] },
  }),
  updateProfile: route({
    method: 'PATCH',
    path: '/api/identity/me',
    summary: 'Change the given fields of the caller’s profile',
    access: 'signed-in',
    body: profileChangesSchema,
    response: profileSchema,
    errors: { 404: ['user_not_found'], 422: ['username_taken'] },
  }),
};
