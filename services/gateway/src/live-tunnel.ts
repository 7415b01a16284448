import { LIVE_PATH } from '@belle-heure/contracts';
import {
  ApiError,
  requireUpgrade,
  routeUpgrades,
  takeSocket,
  unavailable,
} from '@belle-heure/service-kit/process';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import type { Socket } from 'node:net';
import type { GatewaySettings } from './config';
import { forwardingHeaders } from './forwarded-request';

/** On one gateway replica. It leaves room for a mobile network's shared address. */
export const SOCKETS_PER_ADDRESS = 200;
const HANDSHAKE_TIMEOUT_MS = 10_000;
/** Above two of messaging's longest heartbeats. */
const IDLE_TIMEOUT_MS = 100_000;

const HANDSHAKE_HEADER = /^(connection|upgrade|origin|sec-websocket-(key|version))$/;

interface Answer {
  response: IncomingMessage;
  /** Only when the service accepted. */
  socket?: Socket;
}

function shakeHands(serviceUrl: string, request: FastifyRequest): Promise<Answer> {
  const passed = Object.entries(request.headers).filter(([name]) => HANDSHAKE_HEADER.test(name));
  const headers = { ...Object.fromEntries(passed), ...forwardingHeaders(request) };
  const options = { headers, agent: false, timeout: HANDSHAKE_TIMEOUT_MS };
  return new Promise((resolve, reject) => {
    const asking = (serviceUrl.startsWith('https:') ? https : http)
      .get(serviceUrl + LIVE_PATH, options)
      .on('upgrade', (response, socket, head) => {
        socket.on('error', () => socket.destroy()).setTimeout(0);
        if (head.length > 0) socket.unshift(head);
        resolve({ response, socket });
      })
      .on('response', (response) => resolve({ response }))
      .on('timeout', () => asking.destroy())
      .on('error', () => reject(unavailable()));
    request.raw.socket.once('close', () => asking.destroy());
  });
}

/** Bytes, not frames: a slow reader then holds the service's side back, and is dropped there. */
function join(client: Socket, service: Socket, { headers }: IncomingMessage): void {
  if (client.destroyed) return void service.destroy();
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
  client.write(`HTTP/1.1 101 Switching Protocols\r\n${lines.join('')}\r\n`);
  client.setTimeout(IDLE_TIMEOUT_MS, () => client.destroy());
  client.once('close', () => service.destroy());
  service.once('close', () => client.destroySoon());
  client.pipe(service.setNoDelay()).pipe(client);
}

/** Carries the WebSocket to messaging. Its handshake counts as a read in the rate limits. */
export function addLiveTunnel(server: FastifyInstance, settings: GatewaySettings): void {
  const limit = settings.RATE_LIMITS === 'on' ? SOCKETS_PER_ADDRESS : Infinity;
  const byAddress = new Map<string, Set<Socket>>();
  let stopping = false;

  function admit(request: FastifyRequest): void {
    const [ip, socket] = [normalizeIP(request.ip), request.raw.socket];
    if (stopping || socket.destroyed) throw unavailable();
    const held = byAddress.get(ip) ?? new Set();
    if (held.size >= limit) {
      throw new ApiError(429, 'too_many_sockets', 'Trop de connexions sont ouvertes.');
    }
    byAddress.set(ip, held.add(socket));
    socket.once('close', () => {
      held.delete(socket);
      if (held.size === 0) byAddress.delete(ip);
    });
  }

  routeUpgrades(server);
  server.get(LIVE_PATH, async (request, reply) => {
    requireUpgrade(reply);
    admit(request);
    const { response, socket } = await shakeHands(settings.MESSAGING_URL, request);
    if (socket) return join(takeSocket(reply), socket, response);
    const { statusCode = 503, headers } = response;
    return reply
      .code(statusCode)
      .type(headers['content-type'] ?? 'text/plain')
      .send(response);
  });
  server.addHook('preClose', (done) => {
    stopping = true;
    for (const held of byAddress.values()) for (const socket of held) socket.destroy();
    done();
  });
}
