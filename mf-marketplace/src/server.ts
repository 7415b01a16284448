import { createRenderer } from '@belle-heure/remote-kit/server';
import { AppRoutes } from './routes';

export const render = createRenderer(AppRoutes);
