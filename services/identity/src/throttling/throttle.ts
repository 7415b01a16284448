import { ApiError, Clock, SETTINGS } from '@belle-heure/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { createHmac } from 'node:crypto';
import { DataSource, MoreThan } from 'typeorm';
import type { IdentitySettings } from '../config';
import { derivedKey } from '../derived-key';
import { ThrottleCounter } from './throttle-counter.entity';
import { Turns } from './turns';

/** At most `count` for `key`, in the `seconds` that follow the first. */
export interface Quota {
  key: string;
  count: number;
  seconds: number;
  /** Holds even with RATE_LIMITS=off. */
  always?: boolean;
}

/** A counter back at zero starts afresh, so that a success never opens a window. */
const COUNT_ONE = `
  INSERT INTO identity.throttle_counter AS old (key, count, resets_at) VALUES ($1, 1, $3)
  ON CONFLICT (key) DO UPDATE SET
    count = CASE WHEN old.resets_at <= $2 THEN 1 ELSE old.count + 1 END,
    resets_at = CASE WHEN old.resets_at <= $2 OR old.count = 0 THEN $3 ELSE old.resets_at END
  RETURNING count, resets_at AS "resetsAt"`;

/**
 * Counters in the database, which replicas share. Call it outside any transaction: it takes a
 * connection of its own, so that a count outlives the failure that it counts.
 */
@Injectable()
export class Throttle {
  private readonly hashKey: Uint8Array;
  private readonly turns = new Turns();

  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
    @Inject(SETTINGS) private readonly settings: IdentitySettings,
  ) {
    this.hashKey = derivedKey(settings.IDENTITY_SECRET, 'throttles');
  }

  /** Counts one against every quota. If any is used up, it counts nothing and throws a 429. */
  async take(quotas: Quota[]): Promise<void> {
    const counters = this.inForce(quotas);
    if (counters.length === 0) return;
    const now = this.clock.now();
    await this.dataSource.transaction(async (manager) => {
      let waitMs = 0;
      for (const { key, count, seconds } of counters) {
        const end = new Date(now.getTime() + seconds * 1000);
        const [row] = await manager.query<[ThrottleCounter]>(COUNT_ONE, [key, now, end]);
        if (row.count > count) waitMs = Math.max(waitMs, row.resetsAt.getTime() - now.getTime());
      }
      if (waitMs > 0) throw slowDown(Math.ceil(waitMs / 1000));
    });
  }

  /**
   * Counts `attempt` only if it throws. It is counted first, so simultaneous guesses gain nothing;
   * and attempts on the same quotas take turns, so simultaneous successes do not use them up.
   */
  limitFailures<Result>(quotas: Quota[], attempt: () => Promise<Result>): Promise<Result> {
    const keys = this.inForce(quotas).map(({ key }) => key);
    if (keys.length === 0) return attempt();
    return this.turns.take(keys.join(), async () => {
      await this.take(quotas);
      const result = await attempt();
      for (const key of keys) {
        const counted = { key, count: MoreThan(0) };
        await this.dataSource.manager.decrement(ThrottleCounter, counted, 'count', 1);
      }
      return result;
    });
  }

  async reset(quotas: Quota[]): Promise<void> {
    for (const { key } of this.inForce(quotas)) {
      await this.dataSource.manager.delete(ThrottleCounter, { key });
    }
  }

  /** Leaves a mark, which `isMarked` finds for the quota's `seconds`. */
  async mark(quota: Quota): Promise<void> {
    for (const { key, seconds } of this.inForce([quota])) {
      const resetsAt = new Date(this.clock.now().getTime() + seconds * 1000);
      await this.dataSource.manager.upsert(ThrottleCounter, { key, count: 1, resetsAt }, ['key']);
    }
  }

  async isMarked(quota: Quota): Promise<boolean> {
    const [counter] = this.inForce([quota]);
    if (!counter) return false;
    const live = { key: counter.key, resetsAt: MoreThan(this.clock.now()) };
    return this.dataSource.manager.existsBy(ThrottleCounter, live);
  }

  /** With their stored keys, and in one order, so that two attempts cannot deadlock. */
  private inForce(quotas: Quota[]): Quota[] {
    return quotas
      .filter(({ always }) => always === true || this.settings.RATE_LIMITS === 'on')
      .map((quota) => ({ ...quota, key: this.hash(`${quota.seconds} ${quota.key}`) }))
      .sort((a, b) => (a.key < b.key ? -1 : 1));
  }

  private hash(key: string): string {
    return createHmac('sha256', this.hashKey).update(key).digest('base64url');
  }
}

function slowDown(retryAfterSeconds: number): ApiError {
  return new ApiError(429, 'over_request_rate_limit', 'Veuillez patienter avant de réessayer.', {
    retryAfterSeconds,
  });
}
