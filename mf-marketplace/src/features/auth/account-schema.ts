import {
  emailSchema,
  MIN_PASSWORD_LENGTH,
  passwordSchema,
  referralSourceSchema,
  usernameSchema,
} from '@belle-heure/contracts';
import { z } from 'zod';

/** What both kinds of sign-up ask for. */
export const accountSchema = z.object({
  email: emailSchema,
  password: passwordSchema.min(
    MIN_PASSWORD_LENGTH,
    `Le mot de passe doit contenir au moins ${MIN_PASSWORD_LENGTH} caractères.`,
  ),
  username: usernameSchema,
  referralSource: referralSourceSchema,
});
export type Account = z.input<typeof accountSchema>;
