import { route } from '../http/route';
import { LIVE_PATH } from './live';

export const liveRoutes = {
  openLiveSocket: route({
    method: 'GET',
    path: LIVE_PATH,
    summary: 'A WebSocket, whose first frame is `{"type": "auth", "token": "…"}`',
    access: 'public',
    status: 101,
    errors: { 403: ['foreign_origin'], 426: ['upgrade_required'], 429: ['too_many_sockets'] },
  }),
};
