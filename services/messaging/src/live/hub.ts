import { LIVE_CLOSE } from '@belle-heure/contracts';
import type { Actor, Clock, TokenVerifier } from '@belle-heure/service-kit';
import type { FastifyBaseLogger } from 'fastify';
import type { WebSocket } from 'ws';
import { Connection, type ConnectionHost } from './connection';
import type { Delivery } from './delivery';

/** On one process. A tab holds one. */
export const SOCKETS_PER_ACCOUNT = 30;

/** Every socket of this process, signed in or not. */
export class Hub implements ConnectionHost {
  private readonly connections = new Set<Connection>();

  constructor(
    private readonly delivery: Delivery,
    private readonly clock: Clock,
    readonly heartbeatMs: number,
    readonly verifyToken: TokenVerifier,
    readonly log: FastifyBaseLogger,
  ) {}

  get size(): number {
    return this.connections.size;
  }

  add(socket: WebSocket): void {
    this.connections.add(new Connection(socket, this));
  }

  signedIn(connection: Connection, { accountId, providerId }: Actor): void {
    const { accounts, teams } = this.delivery;
    if (accounts.of(accountId).size >= SOCKETS_PER_ACCOUNT) {
      return connection.close(LIVE_CLOSE.tooMany);
    }
    accounts.join(accountId, connection);
    if (providerId) teams.join(providerId, connection);
    connection.send({ type: 'ready', heartbeatMs: this.heartbeatMs });
    this.delivery.sendUnread(accountId);
  }

  closed(connection: Connection): void {
    const { accountId, providerId } = connection.actor ?? {};
    this.connections.delete(connection);
    if (accountId) this.delivery.accounts.leave(accountId, connection);
    if (providerId) this.delivery.teams.leave(providerId, connection);
  }

  /** Polled, not timed, since business time can jump. */
  checkExpiries(): void {
    const now = this.clock.now();
    for (const connection of this.connections) connection.checkExpiry(now);
  }

  dismissAll(): void {
    for (const connection of this.connections) connection.close(LIVE_CLOSE.reconnect);
  }
}
