import {
  geocoderSettings,
  serviceSettings,
  storageSettings,
  urlSetting,
} from '@belle-heure/service-kit';
import type { z } from 'zod';

export const catalogueSettings = serviceSettings.extend({
  IDENTITY_URL: urlSetting,
  /** Only a search by date calls it, and answers without it. */
  BOOKING_URL: urlSetting.optional(),
  ...geocoderSettings,
  ...storageSettings,
});
export type CatalogueSettings = z.infer<typeof catalogueSettings>;
