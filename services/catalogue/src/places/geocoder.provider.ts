import { Geocoder, SETTINGS } from '@belle-heure/service-kit';
import type { Provider } from '@nestjs/common';
import type { CatalogueSettings } from '../config';

export const geocoderProvider: Provider = {
  provide: Geocoder,
  inject: [SETTINGS],
  useFactory: (settings: CatalogueSettings) => new Geocoder(settings),
};
