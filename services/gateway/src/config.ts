import { addressesSetting, processSettings, urlSetting } from '@belle-heure/service-kit/process';
import { z } from 'zod';

/** One fixed host, since it goes into the security policy, and no placeholder that Leaflet lacks. */
function isTileTemplate(url: string): boolean {
  const filled = url.replace(/\{[zxyr]\}/g, '/');
  return (
    /^https?:\/\/[\w.-]+(:\d+)?\//.test(url) &&
    URL.canParse(url) &&
    ['{z}', '{x}', '{y}'].every((placeholder) => url.includes(placeholder)) &&
    !/[{}\s]/.test(filled)
  );
}

export const gatewaySettings = processSettings.extend({
  IDENTITY_URL: urlSetting,
  CATALOGUE_URL: urlSetting,
  BOOKING_URL: urlSetting,
  BILLING_URL: urlSetting,
  MESSAGING_URL: urlSetting,
  RELEASES_URL: urlSetting,
  SHELL_URL: urlSetting,
  /** The proxies whose X-Forwarded-For is believed, separated by commas. */
  TRUSTED_PROXIES: addressesSetting.optional(),
  MAP_TILES_URL: z
    .string()
    .refine(
      (url) => url === 'off' || isTileTemplate(url),
      'must be "off", or an address such as https://tiles.example.org/{z}/{x}/{y}.png',
    )
    .default('https://tile.openstreetmap.org/{z}/{x}/{y}.png'),
  MAP_TILES_ATTRIBUTION: z
    .string()
    .default(
      '© les contributeurs d’<a href="https://www.openstreetmap.org/copyright">OpenStreetMap</a>',
    ),
});
export type GatewaySettings = z.infer<typeof gatewaySettings>;
