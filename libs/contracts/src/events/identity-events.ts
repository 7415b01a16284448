import { z } from 'zod';
import { addressSchema } from '../catalogue/establishment';
import { practiceSchema } from '../catalogue/practice';
import { categorySlugSchema } from '../catalogue/service';
import { idSchema } from '../http/fields';
import { sharedProfileSchema } from '../identity/profile';
import { SECURITY_CHANGES } from '../identity/security-changes';
import { entityState, linkRequestSchema } from './event-fields';

export const identityEvents = {
  'identity.account.changed': entityState(
    sharedProfileSchema.extend({
      suspended: z.boolean().default(false),
      ownedProviderId: idSchema.optional().describe('The establishment that it owns'),
    }),
  ),

  /** Goes with the account's tombstone. The address is for the last mail, and for what is filed under it. */
  'identity.account.deleted': z.object({
    id: idSchema,
    email: z.string(),
    emailVerified: z.boolean(),
    ownedProviderId: idSchema.optional().describe('The establishment that closes with it'),
    byAdmin: z.boolean().optional().describe('The person did not delete it themselves'),
  }),
  /** A professional signed up. From then on, catalogue owns these details. */
  'identity.provider.registered': entityState(
    z.object({
      owner: z.object({ accountId: idSchema, staffId: idSchema, username: z.string() }),
      name: z.string(),
      types: z.array(categorySlugSchema),
      address: addressSchema,
      phone: z.string(),
      email: z.string(),
      website: z.string().nullable().default(null),
      siret: z.string().nullable(),
      ...practiceSchema.shape,
    }),
  ),

  /** The SIRET that an admin checked, or null. `id` is the establishment's. */
  'identity.provider-verification.changed': entityState(z.object({ siret: z.string().nullable() })),

  /** The token opens `verifyEmailPath`. */
  'identity.verification.requested': linkRequestSchema.extend({ accountId: idSchema }),

  /** The token opens `resetPasswordPath`. */
  'identity.password-reset.requested': linkRequestSchema.extend({ accountId: idSchema }),

  /** The token opens `changeEmailPath`, and `email` is the new address. */
  'identity.email-change.requested': linkRequestSchema.extend({ accountId: idSchema }),

  /** `id` is the notice's own, and `email` the account's address before the change. */
  'identity.security.changed': z.object({
    id: idSchema,
    accountId: idSchema,
    email: z.string(),
    change: z.enum(SECURITY_CHANGES),
    at: z.iso.datetime(),
  }),

  /** A phone factor was challenged. */
  'identity.sms-code.requested': z.object({
    id: idSchema,
    accountId: idSchema,
    phone: z.string(),
    sealedCode: z.string(),
    expiresAt: z.iso.datetime(),
  }),

  /** The token opens `joinTeamPath`. */
  'identity.staff-invitation.requested': linkRequestSchema.extend({
    establishmentName: z.string(),
  }),

  /** An account left its team. The access tokens of these sign-ins are no longer to be honoured. */
  'identity.staff-access.ended': z.object({
    id: idSchema,
    sessionIds: z.array(idSchema),
    staffId: idSchema.nullish().describe('The staff member that the account was'),
  }),
};
