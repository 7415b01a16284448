import { Clock, lookUp } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { DataSource, In, type EntityManager } from 'typeorm';
import { Notification, type Channel, type NotificationStatus } from './notification.entity';

/** How long a claim outlives a process that was killed. */
export const CLAIM_SECONDS = 20;

export type NewNotification = Pick<
  Notification,
  'kind' | 'cause' | 'version' | 'channel' | 'data' | 'expiresAt'
> &
  Partial<Pick<Notification, 'accountId' | 'providerId' | 'address'>>;

const inSeconds = (seconds: number) => (): string => `now() + interval '${seconds} seconds'`;

@Injectable()
export class Outbox {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  /** Joins the caller's transaction, and ignores a repeat. */
  async add(
    manager: EntityManager,
    notification: NewNotification,
    delaySeconds = 0,
  ): Promise<void> {
    await manager
      .createQueryBuilder()
      .insert()
      .into(Notification)
      .values({
        ...notification,
        id: randomUUID(),
        status: 'waiting',
        attempts: 0,
        retryAt: inSeconds(delaySeconds),
        createdAt: this.clock.now(),
      })
      .orIgnore()
      .execute();
  }

  /** Takes what is due out of other processes' reach, with no transaction left open. */
  async claim(channel: Channel, limit: number): Promise<Notification[]> {
    const [claimed] = await this.dataSource.query<[{ id: string }[]]>(
      `WITH due AS (
         SELECT id FROM messaging.notification n
         WHERE status = 'waiting' AND channel = $1 AND retry_at <= now()
           AND (held_until IS NULL OR held_until <= $2)
           AND NOT EXISTS (
             SELECT FROM messaging.notification earlier
             WHERE (earlier.kind, earlier.cause) = (n.kind, n.cause)
               AND earlier.version < n.version AND earlier.status = 'waiting')
         ORDER BY retry_at LIMIT $3 FOR UPDATE SKIP LOCKED)
       UPDATE messaging.notification n
       SET retry_at = now() + make_interval(secs => $4), attempts = attempts + 1
       FROM due WHERE n.id = due.id RETURNING n.id`,
      [channel, this.clock.now(), limit, CLAIM_SECONDS],
    );
    if (claimed.length === 0) return [];
    return this.dataSource.manager.findBy(Notification, { id: In(claimed.map(({ id }) => id)) });
  }

  async renewClaim({ id }: Notification): Promise<void> {
    await this.dataSource.manager.update(Notification, id, { retryAt: inSeconds(CLAIM_SECONDS) });
  }

  /** Whether a later version has left already, after which this one would mislead. */
  async isOvertaken({ kind, cause, version }: Notification): Promise<boolean> {
    const later = await lookUp(
      this.dataSource.manager,
      `SELECT FROM messaging.notification
       WHERE kind = $1 AND cause = $2 AND version > $3 AND status = 'sent' LIMIT 1`,
      [kind, cause, version],
    );
    return later.length > 0;
  }

  async postpone(
    { id }: Notification,
    reason: string,
    seconds: number,
    heldUntil: Date | null = null,
  ): Promise<void> {
    const retryAt = inSeconds(seconds);
    await this.dataSource.manager.update(Notification, id, { reason, retryAt, heldUntil });
  }

  async settle(
    { id }: Notification,
    status: Exclude<NotificationStatus, 'waiting'>,
    reason: string | null = null,
  ): Promise<void> {
    const erased = { data: null, address: null };
    await this.dataSource.manager.update(Notification, id, { status, reason, ...erased });
  }
}
