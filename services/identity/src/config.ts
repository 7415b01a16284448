import { MIN_PASSWORD_LENGTH } from '@belle-heure/contracts';
import {
  addressesSetting,
  secretSetting,
  serviceSettings,
  smsPrefixesSetting,
  storageSettings,
  type Advice,
} from '@belle-heure/service-kit';
import { z } from 'zod';
import { oidcSettings } from './identities/oidc-settings';

const PRIVATE_NETWORKS = '127.0.0.0/8, ::1, 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16, fc00::/7';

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
  /** Where the gateway calls from. Only there is X-Forwarded-For believed. */
  GATEWAY_ADDRESSES: addressesSetting.prefault(PRIVATE_NETWORKS),
  /** Whether messaging can send SMS, and so whether a phone may be a second factor. */
  SMS_CODES: z.enum(['on', 'off']).default('off'),
  SMS_ALLOWED_PREFIXES: smsPrefixesSetting,
  ACCESS_TOKEN_SECONDS: z.coerce.number().int().min(120).max(3600).default(900),
});
export type IdentitySettings = z.infer<typeof identitySettings>;

const ADVISED_PASSWORD_LENGTH = 8;

export function identityAdvice({ PASSWORD_MIN_LENGTH: length }: IdentitySettings): Advice {
  if (length >= ADVISED_PASSWORD_LENGTH) return {};
  return {
    warnings: [
      `Passwords may be as short as ${length} characters. Set PASSWORD_MIN_LENGTH to ${ADVISED_PASSWORD_LENGTH} or more.`,
    ],
  };
}
