import { z } from 'zod';
import { clearable, emailSchema } from '../http/fields';
import { route } from '../http/route';
import { DEAD_LINK_ERRORS, linkTokenSchema } from '../links/link-token';
import { currentPasswordSchema, IDENTITY_CHECK_ERRORS, THROTTLED } from './identity-check';
import { sessionTransport } from './routes';
import { authUserSchema, sessionSchema } from './session';
import { passwordSchema, referralSourceSchema, usernameSchema } from './sign-up';

const withToken = z.object({ token: linkTokenSchema });

export const userChangesSchema = z.object({
  password: passwordSchema.optional(),
  email: emailSchema.optional().describe('The current one withdraws a pending change'),
  current_password: currentPasswordSchema.describe('Needed for a new password or address'),
  data: z
    .object({ username: usernameSchema, referral_source: clearable(referralSourceSchema) })
    .partial()
    .nullish(),
});
export type UserChanges = z.output<typeof userChangesSchema>;

export const credentialRoutes = {
  recover: route({
    method: 'POST',
    path: '/auth/v1/recover',
    summary: 'Mail a link to choose a password. The answer never says if the address is known',
    access: 'public',
    body: z.object({ email: emailSchema }),
    response: z.object({}),
    errors: THROTTLED,
  }),
  readPasswordReset: route({
    method: 'POST',
    path: '/api/identity/password-reset/read',
    summary: 'Whose password the token of a mailed link resets. It changes nothing',
    access: 'public',
    body: withToken,
    response: z.object({ email: z.string() }),
    errors: DEAD_LINK_ERRORS,
  }),
  resetPassword: route({
    method: 'POST',
    path: '/api/identity/password-reset',
    summary: 'Choose a password with the token of a mailed link, end every sign-in, and sign in',
    access: 'public',
    headers: sessionTransport,
    body: withToken.extend({ password: passwordSchema }),
    response: sessionSchema,
    errors: {
      ...DEAD_LINK_ERRORS,
      400: ['user_banned'],
      403: ['foreign_origin'],
      422: ['weak_password'],
    },
  }),
  updateUser: route({
    method: 'PUT',
    path: '/auth/v1/user',
    summary: 'Change the password or the username, or ask for a change of address',
    access: 'signed-in',
    body: userChangesSchema,
    response: authUserSchema,
    errors: {
      422: [
        ...IDENTITY_CHECK_ERRORS[422],
        'weak_password',
        'same_password',
        'email_exists',
        'username_taken',
      ],
      429: [...THROTTLED[429], 'too_many_links'],
    },
  }),
  confirmEmailChange: route({
    method: 'POST',
    path: '/api/identity/email-change',
    summary: 'Move an account to the address that this token was mailed to. It signs nobody in',
    access: 'public',
    body: withToken,
    errors: { ...DEAD_LINK_ERRORS, 422: ['email_exists'] },
  }),
};
