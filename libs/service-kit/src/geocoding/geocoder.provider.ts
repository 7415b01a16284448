import type { Provider } from '@nestjs/common';
import { SETTINGS } from '../service/definition';
import { Geocoder, type GeocoderSettings } from './geocoder';

/** For a service whose settings include `geocoderSettings`. */
export const geocoderProvider: Provider = {
  provide: Geocoder,
  inject: [SETTINGS],
  useFactory: (settings: GeocoderSettings) => new Geocoder(settings),
};
