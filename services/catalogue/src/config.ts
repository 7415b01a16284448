import {
  geocoderSettings,
  serviceSettings,
  storageSettings,
  urlSetting,
} from '@belle-heure/service-kit';
import type { z } from 'zod';

export const catalogueSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  ...geocoderSettings,
  ...storageSettings,
});
export type CatalogueSettings = z.infer<typeof catalogueSettings>;
