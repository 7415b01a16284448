import { z } from 'zod';
import { clearable, emailSchema, requiredLine } from '../http/fields';
import { REFERRAL_SOURCES } from './account-options';

export const MAX_USERNAME_LENGTH = 40;

export const usernameSchema = requiredLine(
  MAX_USERNAME_LENGTH,
  "Veuillez choisir un nom d'utilisateur.",
).regex(
  // Not a literal, whose apostrophe a server's bundle would escape in the OpenAPI document.
  new RegExp(`^[\\p{L}\\p{M}\\p{N} ._'’-]*$`, 'u'),
  'Utilisez des lettres, des chiffres, des espaces, des points ou des tirets.',
);

const NO_PASSWORD = 'Veuillez saisir un mot de passe.';

/** The minimum length is the operator's setting, which identity checks (`weak_password`). */
export const passwordSchema = z
  .string(NO_PASSWORD)
  .min(1, NO_PASSWORD)
  .max(256, '256 caractères au maximum.')
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, 'Ce mot de passe contient des caractères non autorisés.');

export const referralSourceSchema = z.enum(
  REFERRAL_SOURCES,
  'Veuillez indiquer où vous nous avez connu',
);

export const signUpSchema = z.object({
  email: emailSchema,
  password: passwordSchema,
  data: z
    .object({
      username: clearable(usernameSchema).optional().describe('Generated when missing'),
      referral_source: clearable(referralSourceSchema).optional(),
    })
    .nullish(),
});
