import { passwordSchema } from './sign-up';

/** What a sensitive action asks for. An account with no password needs a recent sign-in instead. */
export const currentPasswordSchema = passwordSchema.optional();

export const THROTTLED = { 429: ['over_request_rate_limit'] };

export const IDENTITY_CHECK_ERRORS = {
  ...THROTTLED,
  422: ['wrong_password', 'reauthentication_needed'],
};
