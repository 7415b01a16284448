import type { FastifyInstance, FastifyReply } from 'fastify';
import { IncomingMessage, ServerResponse, type Server } from 'node:http';
import type { Socket } from 'node:net';
import { ApiError } from './api-error';

const offered = Symbol('upgrade offered');

/**
 * Node hands every request that offers an upgrade to the `upgrade` listener, without its body. With
 * this class, one that offers anything but a WebSocket (Java offers h2c) stays a plain request.
 */
export class WebSocketAwareRequest extends IncomingMessage {
  declare [offered]: boolean;

  get upgrade(): boolean {
    if (!this[offered]) return false;
    const webSocket = this.method === 'GET' && this.headers.upgrade?.toLowerCase() === 'websocket';
    return webSocket || this.method === 'CONNECT';
  }

  set upgrade(value: boolean) {
    this[offered] = value;
  }
}

const upgrading = new WeakSet<IncomingMessage>();

/** Sends WebSocket handshakes through the routes, and so through their limits and error replies. */
export function routeUpgrades(server: FastifyInstance): void {
  server.server.on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
    socket.on('error', () => socket.destroy());
    const response = new ServerResponse(request);
    try {
      response.assignSocket(socket);
    } catch {
      // The connection is still answering an earlier request.
      return void socket.destroy();
    }
    response.shouldKeepAlive = false;
    response.once('finish', () => socket.destroySoon());
    if (head.length > 0) socket.unshift(head);
    upgrading.add(request);
    server.routing(request, response);
  });
}

export function requireUpgrade({ request }: FastifyReply): void {
  if (upgrading.has(request.raw)) return;
  throw new ApiError(426, 'upgrade_required', 'Cette adresse attend une connexion WebSocket.');
}

const taken = new WeakMap<Server, Set<Socket>>();

export function countTakenSockets(server: Server): number {
  return taken.get(server)?.size ?? 0;
}

/** Takes a handshake's connection away from HTTP. The caller must close it before stopping. */
export function takeSocket(reply: FastifyReply): Socket {
  const { socket } = reply.request.raw;
  reply.hijack().raw.detachSocket(socket);
  const open = taken.get(reply.server.server) ?? new Set();
  if (!socket.destroyed) taken.set(reply.server.server, open.add(socket));
  return socket.once('close', () => open.delete(socket));
}
