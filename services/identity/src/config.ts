import { MIN_PASSWORD_LENGTH } from '@belle-heure/contracts';
import { secretSetting, serviceSettings, storageSettings } from '@belle-heure/service-kit';
import { z } from 'zod';
import { oidcSettings } from './identities/oidc-settings';

export const identitySettings = serviceSettings.extend({
  ...storageSettings,
  /** Encrypts the signing keys and derives refresh tokens, so that a database dump opens nothing. */
  IDENTITY_SECRET: secretSetting,
  PASSWORD_MIN_LENGTH: z.coerce
    .number()
    .int()
    .min(MIN_PASSWORD_LENGTH)
    .max(64)
    .default(MIN_PASSWORD_LENGTH),
  ...oidcSettings.shape,
  SIGNING_KEY_DAYS: z.coerce.number().int().min(1).max(365).default(30),
  ACCESS_TOKEN_SECONDS: z.coerce.number().int().min(120).max(3600).default(900),
});
export type IdentitySettings = z.infer<typeof identitySettings>;
