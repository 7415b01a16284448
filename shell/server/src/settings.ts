import {
  processSettings,
  readSettings,
  StartupError,
  urlSetting,
  type Environment,
} from '@belle-heure/service-kit/process';
import { z } from 'zod';

const LOCAL_ONLY = ['DEMO_DATA', 'LIVE_RELOAD'] as const;

export const shellSettings = processSettings.extend({
  CATALOGUE_URL: urlSetting,
  BOOKING_URL: urlSetting,
  RELEASES_URL: urlSetting,
  /** By default, on in local mode only. */
  REMOTE_OVERRIDES: z.enum(['on', 'off']).optional(),
  ASSETS_DIR: z.string().optional(),
  RENDER_TIMEOUT_MS: z.coerce.number().int().min(100).max(60_000).default(5_000),
  DEMO_DATA: z.stringbool().default(false),
  LIVE_RELOAD: z.stringbool().default(false),
});
export type ShellSettings = z.infer<typeof shellSettings>;

export function readShellSettings(env: Environment = process.env): ShellSettings {
  const settings = readSettings(shellSettings, env);
  const refused = LOCAL_ONLY.filter((name) => settings.APP_MODE === 'production' && settings[name]);
  if (refused.length > 0) throw new StartupError(`Refused in production: ${refused.join(', ')}.`);
  return settings;
}
