import { openStorage, SETTINGS, STORAGE } from '@belle-heure/service-kit';
import type { Provider } from '@nestjs/common';

export const storageProvider: Provider = {
  provide: STORAGE,
  inject: [SETTINGS],
  useFactory: openStorage,
};
