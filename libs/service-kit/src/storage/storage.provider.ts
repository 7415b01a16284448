import type { Provider } from '@nestjs/common';
import { SETTINGS } from '../service/definition';
import { openStorage } from './open-storage';
import { STORAGE } from './storage';

export const storageProvider: Provider = {
  provide: STORAGE,
  inject: [SETTINGS],
  useFactory: openStorage,
};
