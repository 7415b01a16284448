import {
  emailSchema,
  MIN_PASSWORD_LENGTH,
  passwordSchema,
  usernameSchema,
} from '@belle-heure/contracts';
import { z } from 'zod';
import { useAuthSetting } from './use-auth-setting';

export type AccountSchema = z.ZodObject<{
  email: typeof emailSchema;
  password: z.ZodString;
  username: z.ZodString;
}>;
export type Account = z.input<AccountSchema>;

interface AccountRules {
  accountSchema: AccountSchema;
  passwordHint: string;
}

/** What a new account or a new password must be, with the minimum that the operator has set. */
export function useAccountRules(): AccountRules {
  const { data: minimum } = useAuthSetting('password_min_length');
  const least = minimum ?? MIN_PASSWORD_LENGTH;
  const tooShort = `Le mot de passe doit contenir au moins ${least} caractères.`;
  return {
    accountSchema: z.object({
      email: emailSchema,
      password: passwordSchema.min(least, tooShort),
      username: usernameSchema,
    }),
    // A blank keeps the line's height, so that the form doesn't move when the figure comes.
    passwordHint: minimum ? `${minimum} caractères au minimum.` : '\u00a0',
  };
}
