import { z } from 'zod';
import { phoneSchema } from '../http/contact-fields';
import { idParams, idSchema, line, parsedText } from '../http/fields';
import { route } from '../http/route';
import { FACTOR_TYPES, MAX_FACTOR_NAME_LENGTH } from './factor-options';
import { currentPasswordSchema, IDENTITY_CHECK_ERRORS, THROTTLED } from './identity-check';
import { sessionTransport } from './routes';
import { sessionSchema } from './session';

function codeSchema(pattern: RegExp, message: string): z.ZodType<string, string> {
  return parsedText((typed) => {
    const code = typed.replace(/[\s-]/g, '').toUpperCase();
    return pattern.test(code) ? code : null;
  }, message);
}

const confirmation = z.object({
  current_password: currentPasswordSchema.describe('Needed 10 minutes after signing in'),
});
const enrolment = confirmation.extend({
  friendly_name: line(MAX_FACTOR_NAME_LENGTH).default(''),
});
const enrolled = z.object({ id: idSchema, friendly_name: z.string() });

const FACTOR_NOT_FOUND = { 404: ['mfa_factor_not_found'] };

export const factorRoutes = {
  enrolFactor: route({
    method: 'POST',
    path: '/auth/v1/factors',
    summary: 'Begin to add a second factor, which counts once a code of it is verified',
    access: 'first-factor',
    body: z.discriminatedUnion('factor_type', [
      enrolment.extend({ factor_type: z.literal('totp'), issuer: line(60).optional() }),
      enrolment.extend({ factor_type: z.literal('phone'), phone: phoneSchema }),
    ]),
    response: z.discriminatedUnion('type', [
      enrolled.extend({
        type: z.literal('totp'),
        totp: z.object({
          qr_code: z.string().describe('Raw SVG'),
          secret: z.string(),
          uri: z.string(),
        }),
      }),
      enrolled.extend({ type: z.literal('phone'), phone: z.string() }),
    ]),
    errors: {
      ...THROTTLED,
      422: [
        ...IDENTITY_CHECK_ERRORS[422],
        'mfa_factor_name_conflict',
        'mfa_verified_factor_exists',
        'mfa_phone_enroll_not_enabled',
        'too_many_enrolled_mfa_factors',
        'phone_not_supported',
      ],
    },
  }),
  challengeFactor: route({
    method: 'POST',
    path: '/auth/v1/factors/:id/challenge',
    summary: 'Ask for a code of a factor; a phone is sent one by SMS',
    access: 'first-factor',
    params: idParams,
    body: z.object({ channel: z.literal('sms').optional() }).optional(),
    response: z.object({
      id: idSchema,
      type: z.enum(FACTOR_TYPES),
      expires_at: z.int().describe('Unix seconds'),
    }),
    errors: {
      ...FACTOR_NOT_FOUND,
      422: ['mfa_phone_verify_not_enabled'],
      429: [...THROTTLED[429], 'over_sms_send_rate_limit'],
    },
  }),
  verifyFactor: route({
    method: 'POST',
    path: '/auth/v1/factors/:id/verify',
    summary: 'Answer a challenge, which raises the sign-in to aal2',
    access: 'first-factor',
    params: idParams,
    headers: sessionTransport,
    body: z.object({
      challenge_id: idSchema,
      code: codeSchema(/^\d{6}$/, 'Veuillez saisir les 6 chiffres du code.'),
    }),
    response: sessionSchema,
    errors: {
      ...FACTOR_NOT_FOUND,
      ...THROTTLED,
      403: ['foreign_origin'],
      422: ['mfa_verification_failed', 'mfa_challenge_expired'],
    },
  }),
  removeFactor: route({
    method: 'DELETE',
    path: '/auth/v1/factors/:id',
    summary: 'Remove a factor; the recovery codes go with the last',
    access: 'first-factor',
    params: idParams,
    response: z.object({ id: idSchema }),
    errors: { ...FACTOR_NOT_FOUND, 422: ['insufficient_aal', 'last_factor_required'] },
  }),
  getFactorStatus: route({
    method: 'GET',
    path: '/api/identity/me/second-factor',
    summary: 'The kinds of factor on offer, and how many recovery codes the caller has left',
    access: 'first-factor',
    response: z.object({
      types: z.array(z.enum(FACTOR_TYPES)),
      required: z.boolean().describe('The last factor cannot be removed'),
      recoveryCodesLeft: z.int(),
    }),
  }),
  renewRecoveryCodes: route({
    method: 'POST',
    path: '/api/identity/me/recovery-codes',
    summary: 'Replace the caller’s recovery codes with new ones, which are shown this once',
    access: 'signed-in',
    body: z.object({ currentPassword: confirmation.shape.current_password }),
    response: z.object({ codes: z.array(z.string()) }),
    errors: { ...IDENTITY_CHECK_ERRORS, 409: ['no_factor'] },
  }),
  spendRecoveryCode: route({
    method: 'POST',
    path: '/auth/v1/recovery-codes/verify',
    summary: 'Spend a recovery code in place of a factor. An addition to the protocol',
    access: 'first-factor',
    headers: sessionTransport,
    body: z.object({
      code: codeSchema(/^[A-Z\d]{12}$/, 'Un code de secours compte 12 lettres et chiffres.'),
    }),
    response: sessionSchema,
    errors: { ...THROTTLED, 403: ['foreign_origin'], 422: ['mfa_verification_failed'] },
  }),
};
