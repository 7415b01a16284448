import { processSettings, urlSetting } from '@belle-heure/service-kit/process';
import { z } from 'zod';

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

export const gatewaySettings = processSettings.extend({
  IDENTITY_URL: urlSetting,
  CATALOGUE_URL: urlSetting,
  BOOKING_URL: urlSetting,
  SHELL_URL: urlSetting,
  /** The proxies whose X-Forwarded-For is believed, separated by commas. */
  TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((proxy) => proxy.trim()))
    .pipe(z.array(addressOrRange))
    .optional(),
});
export type GatewaySettings = z.infer<typeof gatewaySettings>;
