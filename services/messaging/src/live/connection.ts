import { LIVE_CLOSE, type ClientFrame, type ServerFrame } from '@belle-heure/contracts';
import type { Actor, Bearer, TokenVerifier } from '@belle-heure/service-kit';
import type { FastifyBaseLogger } from 'fastify';
import type { RawData, WebSocket } from 'ws';
import { z } from 'zod';

export const MAX_FRAME_BYTES = 8 * 1024;
export const MAX_FRAMES_PER_BEAT = 20;
const MAX_BUFFERED_BYTES = 256 * 1024;
const RENEW_WITHIN_MS = 60_000;
const AUTH_TIMEOUT_MS = 10_000;
const CLOSE_TIMEOUT_MS = 1000;

const clientFrameSchema: z.ZodType<ClientFrame> = z.object({
  type: z.literal('auth'),
  token: z.string(),
});

function parseFrame(data: RawData): ClientFrame | undefined {
  try {
    return clientFrameSchema.parse(JSON.parse((data as Buffer).toString()));
  } catch {
    return undefined;
  }
}

export interface ConnectionHost {
  heartbeatMs: number;
  log: FastifyBaseLogger;
  verifyToken: TokenVerifier;
  signedIn(connection: Connection, actor: Actor): void;
  closed(connection: Connection): void;
}

/** One socket: its token, its heartbeat and its limits. */
export class Connection {
  private bearer?: Bearer;
  private askedToRenew = false;
  private ending = false;
  private answered = true;
  private framesThisBeat = 0;
  /** The next heartbeat or, before sign-in and once closing, a deadline. */
  private timer: NodeJS.Timeout;

  constructor(
    private readonly socket: WebSocket,
    private readonly host: ConnectionHost,
  ) {
    const patience = Math.min(AUTH_TIMEOUT_MS, host.heartbeatMs);
    this.timer = setTimeout(() => this.close(LIVE_CLOSE.unauthorized), patience);
    socket
      .on('message', (data) => void (this.countFrame() && this.receive(data)))
      .on('ping', () => this.countFrame())
      .on('pong', () => (this.answered = this.countFrame()))
      // By then `ws` has sent the close frame that fits the fault.
      .on('error', () => this.endSoon())
      .on('close', () => {
        clearTimeout(this.timer);
        host.closed(this);
      });
  }

  get actor(): Actor | undefined {
    return this.bearer?.actor;
  }

  private get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  /** Sends a frame that is already JSON, unless the token has expired by `now`. */
  deliver(frame: string, now: Date): void {
    this.checkExpiry(now);
    this.write(frame);
  }

  send(frame: ServerFrame): void {
    this.write(JSON.stringify(frame));
  }

  checkExpiry(now: Date): void {
    const left = (this.bearer?.expiresAt.getTime() ?? Infinity) - now.getTime();
    if (left <= 0) return this.close(LIVE_CLOSE.unauthorized);
    if (left > RENEW_WITHIN_MS || this.askedToRenew) return;
    this.askedToRenew = true;
    this.send({ type: 'renew' });
  }

  close(code: number): void {
    if (this.ending) return;
    this.socket.close(code);
    this.endSoon();
  }

  /** A peer may never finish closing. */
  private endSoon(): void {
    this.ending = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.socket.terminate(), CLOSE_TIMEOUT_MS).unref();
  }

  private write(frame: string): void {
    if (!this.open) return;
    if (this.socket.bufferedAmount <= MAX_BUFFERED_BYTES) return this.socket.send(frame);
    this.host.log.warn('dropped a slow reader');
    this.socket.terminate();
  }

  private countFrame(): boolean {
    if (++this.framesThisBeat > MAX_FRAMES_PER_BEAT) this.close(LIVE_CLOSE.tooMany);
    return this.open;
  }

  private async receive(data: RawData): Promise<void> {
    const frame = parseFrame(data);
    if (!frame) return this.close(LIVE_CLOSE.badFrame);
    const bearer = await this.host.verifyToken(frame.token).catch(() => undefined);
    // With no key to check it against, the token may be a good one.
    if (bearer === undefined) return this.close(LIVE_CLOSE.reconnect);
    if (bearer === null) return this.close(LIVE_CLOSE.unauthorized);
    if (!this.open) return;
    if (this.bearer) return this.renew(this.bearer, bearer);
    this.bearer = bearer;
    clearTimeout(this.timer);
    this.timer = setInterval(() => this.beat(), this.host.heartbeatMs);
    this.host.signedIn(this, bearer.actor);
  }

  private renew(old: Bearer, fresh: Bearer): void {
    if (fresh.actor.accountId !== old.actor.accountId) return this.close(LIVE_CLOSE.unauthorized);
    if (fresh.actor.providerId !== old.actor.providerId) return this.close(LIVE_CLOSE.reconnect);
    if (fresh.expiresAt > old.expiresAt) this.askedToRenew = false;
    this.bearer = fresh;
    this.send({ type: 'renewed' });
  }

  private beat(): void {
    if (!this.answered) return this.socket.terminate();
    [this.answered, this.framesThisBeat] = [false, 0];
    this.socket.ping();
    // A page's script cannot see a ping.
    this.send({ type: 'heartbeat' });
  }
}
