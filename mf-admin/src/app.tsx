import { createLifecycles } from '@belle-heure/remote-kit';
import { AppRoutes } from './routes';

export const { mount, unmount } = createLifecycles(AppRoutes);
