import type { EventData, EventName } from '@belle-heure/contracts';
import type { Db, PgBoss } from 'pg-boss';
import type { EntityManager } from 'typeorm';
import { withPreparedStatements } from '../database/connection';
import { inboxOf, type Envelope } from './queues';

/** Below the default, so that what visitors do is handled first. */
const LOW_PRIORITY = -1;

function transactionOf({ queryRunner: runner }: EntityManager, subject: string): Db {
  if (!runner?.isTransactionActive) {
    throw new Error(`${subject} must be published in a transaction.`);
  }
  return {
    executeSql: async (sql, values) => ({ rows: (await runner.query(sql, values, true)).records }),
  };
}

export class EventPublisher {
  constructor(private readonly boss: PgBoss) {}

  /** Queues an event inside the caller's transaction, so that a rollback publishes nothing. */
  async publish<Name extends EventName>(
    manager: EntityManager,
    name: Name,
    data: EventData<Name>,
  ): Promise<void> {
    const db = transactionOf(manager, name);
    const envelope: Envelope = { name, data };
    await withPreparedStatements(manager, () => this.boss.publish(name, envelope, { db }));
  }

  /** Likewise, for one service alone, which handles them when it has nothing else waiting. */
  async sendInBackground(
    manager: EntityManager,
    service: string,
    envelopes: Envelope[],
  ): Promise<void> {
    if (envelopes.length === 0) return;
    const jobs = envelopes.map((data) => ({ data, priority: LOW_PRIORITY }));
    await this.boss.insert(inboxOf(service), jobs, { db: transactionOf(manager, 'An event') });
  }
}
