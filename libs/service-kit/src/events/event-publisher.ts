import type { EventData, EventName } from '@belle-heure/contracts';
import type { Db, PgBoss } from 'pg-boss';
import type { EntityManager } from 'typeorm';
import { withPreparedStatements } from '../database/connection';
import { inboxOf, type Envelope } from './queues';

/** Below the default, so that what visitors do is handled first. */
const LOW_PRIORITY = -1;

/** Lends pg-boss a transaction. It would reword a failed query, and an outage would pass for a bug. */
async function inTransaction(
  manager: EntityManager,
  subject: string,
  write: (db: Db) => Promise<unknown>,
): Promise<void> {
  const runner = manager.queryRunner;
  if (!runner?.isTransactionActive) {
    throw new Error(`${subject} must be published in a transaction.`);
  }
  const failures: unknown[] = [];
  const executeSql: Db['executeSql'] = async (sql, values) => {
    try {
      return { rows: (await runner.query(sql, values, true)).records };
    } catch (error) {
      failures.push(error);
      throw error;
    }
  };
  await write({ executeSql }).catch((error: unknown) => {
    throw failures[0] ?? error;
  });
}

export class EventPublisher {
  constructor(private readonly boss: PgBoss) {}

  /** Queues an event inside the caller's transaction, so that a rollback publishes nothing. */
  async publish<Name extends EventName>(
    manager: EntityManager,
    name: Name,
    data: EventData<Name>,
  ): Promise<void> {
    const envelope: Envelope = { name, data };
    await inTransaction(manager, name, (db) =>
      withPreparedStatements(manager, () => this.boss.publish(name, envelope, { db })),
    );
  }

  /** Likewise, for one service alone, which handles them when it has nothing else waiting. */
  async sendInBackground(
    manager: EntityManager,
    service: string,
    envelopes: Envelope[],
  ): Promise<void> {
    if (envelopes.length === 0) return;
    const jobs = envelopes.map((data) => ({ data, priority: LOW_PRIORITY }));
    await inTransaction(manager, 'An event', (db) =>
      this.boss.insert(inboxOf(service), jobs, { db }),
    );
  }
}
