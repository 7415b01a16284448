import { z } from 'zod';
import { idSchema } from '../http/fields';
import { PROVIDER_ROLES, ROLES } from './account-options';
import { FACTOR_TYPES, SECOND_FACTOR_STEPS } from './factor-options';

const grantsSchema = z.object({
  role: z.enum(ROLES),
  provider_id: idSchema.optional(),
  provider_role: z.enum(PROVIDER_ROLES).optional(),
  staff_id: idSchema.optional(),
});
export type Grants = z.infer<typeof grantsSchema>;

const secondFactorDueSchema = z
  .enum(SECOND_FACTOR_STEPS)
  .optional()
  .describe('While present, the token opens only the routes that complete the sign-in');

const factorSchema = z.object({
  id: idSchema,
  factor_type: z.enum(FACTOR_TYPES),
  status: z.enum(['verified', 'unverified']),
  friendly_name: z.string(),
  phone: z.string().optional().describe('Masked, but for its last two digits'),
  created_at: z.iso.datetime(),
  updated_at: z.iso.datetime(),
});
export type AuthFactor = z.infer<typeof factorSchema>;

/** The claims of an access token, beside the registered ones (`iss`, `aud`, `iat`, `exp`). */
export const accessClaimsSchema = grantsSchema.extend({
  sub: idSchema,
  session_id: idSchema,
  aal: z.string(),
  amr: z.array(z.object({ method: z.string(), timestamp: z.int() })).optional(),
  second_factor_due: secondFactorDueSchema,
  email: z.string(),
  user_metadata: z.object({ username: z.string() }),
});
export type AccessClaims = z.infer<typeof accessClaimsSchema>;

export const authUserSchema = z.object({
  id: idSchema,
  aud: z.string(),
  role: z.enum(ROLES),
  email: z.string(),
  email_confirmed_at: z.iso.datetime().nullable(),
  new_email: z.string().optional().describe('Waiting for its link. Only from /auth/v1/user'),
  has_password: z.boolean(),
  app_metadata: grantsSchema.extend({ provider: z.string(), providers: z.array(z.string()) }),
  user_metadata: z.object({ username: z.string(), referral_source: z.string().nullable() }),
  identities: z.array(
    z.object({
      identity_id: idSchema,
      id: z.string(),
      user_id: idSchema,
      provider: z.string(),
      identity_data: z.object({ sub: z.string(), email: z.string().optional() }),
      created_at: z.iso.datetime(),
    }),
  ),
  factors: z.array(factorSchema),
  created_at: z.iso.datetime(),
  updated_at: z.iso.datetime(),
});
export type AuthUser = z.infer<typeof authUserSchema>;

export const sessionSchema = z.object({
  access_token: z.string(),
  token_type: z.literal('bearer'),
  expires_in: z.int().describe('Seconds'),
  expires_at: z.int().describe('Unix seconds'),
  refresh_token: z.string().optional().describe('Absent when it travels in the cookie'),
  user: authUserSchema,
  second_factor_due: secondFactorDueSchema,
});
export type AuthSession = z.infer<typeof sessionSchema>;
