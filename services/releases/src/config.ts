import { serviceSettings, storageSettings, urlSetting } from '@belle-heure/service-kit';
import { z } from 'zod';

export const releasesSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...storageSettings,
  CANARY_MIN_VISITORS: z.coerce.number().int().min(3).max(10_000).default(20),
});
export type ReleasesSettings = z.infer<typeof releasesSettings>;
