import type { Upload } from '@belle-heure/contracts';
import type { FastifyInstance } from 'fastify';
import { finished } from 'node:stream/promises';
import { ApiError } from './api-error';

declare module 'fastify' {
  interface FastifyContextConfig {
    upload?: Upload;
  }
}

/** In one process. Each is held whole in memory, which this bounds. */
export const MAX_UPLOADS_IN_HAND = 16;
const DRAIN_MS = 5000;

/** Gives the routes added afterwards that have `config.upload` their own limit on bodies. */
export function admitUploads(server: FastifyInstance, perAddress = MAX_UPLOADS_IN_HAND): void {
  const senders: string[] = [];

  server.addHook('onRoute', (route) => {
    if (route.config?.upload) route.bodyLimit = route.config.upload.maxBytes;
  });

  server.addHook('preParsing', ({ routeOptions, ip }, reply, body, done) => {
    const { upload } = routeOptions.config;
    if (!upload || upload.webhook || reply.raw.closed) return done(null, body);
    const fromThere = senders.filter((sender) => sender === ip).length;
    if (senders.length >= MAX_UPLOADS_IN_HAND || fromThere >= perAddress) {
      const message = 'Trop d’envois sont en cours. Veuillez réessayer dans un instant.';
      return done(new ApiError(429, 'too_many_uploads', message));
    }
    senders.push(ip);
    reply.raw.once('close', () => senders.splice(senders.indexOf(ip), 1));
    done(null, body);
  });

  // Cut off while still sending, a client would see a broken connection rather than the refusal.
  server.addHook('onError', async ({ routeOptions, raw }) => {
    if (!routeOptions.config.upload || raw.complete) return;
    await finished(raw.resume(), { signal: AbortSignal.timeout(DRAIN_MS) }).catch(() => undefined);
  });
}
