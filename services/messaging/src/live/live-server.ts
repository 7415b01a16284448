import { liveRoutes } from '@belle-heure/contracts';
import {
  ApiError,
  Clock,
  requireUpgrade,
  routeUpgrades,
  SETTINGS,
  takeSocket,
  unavailable,
} from '@belle-heure/service-kit';
import type { INestApplicationContext } from '@nestjs/common';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { DataSource } from 'typeorm';
import { WebSocketServer } from 'ws';
import type { MessagingSettings } from '../config';
import { MAX_FRAME_BYTES } from './connection';
import { Delivery } from './delivery';
import { Hub } from './hub';
import { NoticeListener } from './notice-listener';

const EXPIRY_CHECK_MS = 1000;

/** A browser always names the page's origin. Other programs may not, and hold nobody's cookies. */
function refuseForeignOrigin({ headers }: FastifyRequest, publicUrl: string): void {
  const { origin, 'x-forwarded-host': host, 'x-forwarded-proto': protocol } = headers;
  if (origin === undefined || origin === new URL(publicUrl).origin) return;
  // The site under another of its names, such as localhost.
  if (host && origin === `${String(protocol)}://${String(host)}`) return;
  throw new ApiError(403, 'foreign_origin', 'Cette demande ne provient pas de notre site.');
}

/** Serves the WebSocket, for as long as the HTTP server runs. */
export async function serveLive(
  server: FastifyInstance,
  app: INestApplicationContext,
): Promise<void> {
  const settings = app.get<MessagingSettings>(SETTINGS);
  const { log, verifyToken } = server;
  const clock = app.get(Clock);
  const delivery = new Delivery(app.get(DataSource).manager, clock, log);
  const hub = new Hub(delivery, clock, settings.LIVE_HEARTBEAT_SECONDS * 1000, verifyToken, log);
  const listener = new NoticeListener(
    settings.DATABASE_URL,
    { hear: (notice) => delivery.hear(notice), lost: () => hub.dismissAll() },
    log,
  );
  const handshakes = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    maxPayload: MAX_FRAME_BYTES,
  });

  const { path, access } = liveRoutes.openLiveSocket;
  routeUpgrades(server);
  server.get(path, { config: { access } }, (request, reply) => {
    requireUpgrade(reply);
    refuseForeignOrigin(request, settings.PUBLIC_URL);
    if (!listener.listening || hub.size >= settings.LIVE_MAX_SOCKETS) throw unavailable();
    handshakes.handleUpgrade(request.raw, takeSocket(reply), Buffer.alloc(0), (socket) =>
      hub.add(socket),
    );
  });

  const expiries = setInterval(() => hub.checkExpiries(), EXPIRY_CHECK_MS).unref();
  server.addHook('preClose', async () => {
    clearInterval(expiries);
    // Losing the notices also closes every socket, and refuses new ones.
    await listener.stop();
  });
  await listener.start();
}
