import { z } from 'zod';
import {
  firstNameSchema,
  lastNameSchema,
  phoneSchema,
  webAddressSchema,
} from '../http/contact-fields';
import { clearable, idSchema, requiredLine } from '../http/fields';
import { ROLES } from './account-options';
import { CIVILITIES, SOCIAL_NETWORKS } from './profile-options';
import { usernameSchema } from './sign-up';

export const avatarIdSchema = idSchema.nullable().describe('Served at /api/identity/avatars/{id}');

/** What the other services may know of an account. */
export const sharedProfileSchema = z.object({
  email: z.string(),
  emailVerified: z.boolean().default(false),
  username: z.string(),
  role: z.enum(ROLES),
  firstName: z.string().nullable(),
  lastName: z.string().nullable(),
  phone: z.string().nullable(),
  avatarId: avatarIdSchema.default(null),
  createdAt: z.iso.datetime(),
});
export type SharedProfile = z.infer<typeof sharedProfileSchema>;

export const profileSchema = sharedProfileSchema.extend({
  id: idSchema,
  civility: z.enum(CIVILITIES).nullable(),
  address: z.string().nullable(),
  socialLinks: z.partialRecord(z.enum(SOCIAL_NETWORKS), z.string()),
  complete: z.boolean().describe('Civility, both names, address and phone are all set'),
});
export type Profile = z.infer<typeof profileSchema>;

const socialLink = clearable(webAddressSchema).optional();

/** What is required may be left out of a change, but not emptied. */
export const profileChangesSchema = z
  .object({
    username: usernameSchema,
    civility: z.enum(CIVILITIES, 'Veuillez choisir une civilité.'),
    firstName: firstNameSchema,
    lastName: lastNameSchema,
    address: requiredLine(300, 'Veuillez saisir votre adresse.'),
    phone: phoneSchema,
    socialLinks: z
      .object({
        facebook: socialLink,
        twitter: socialLink,
        linkedin: socialLink,
        instagram: socialLink,
      })
      .describe('Replaces all four'),
  })
  .partial();
export type ProfileChanges = z.infer<typeof profileChangesSchema>;
