import type { EventData, EventName } from '@belle-heure/contracts';
import type { Db, PgBoss } from 'pg-boss';
import type { EntityManager } from 'typeorm';
import { inboxOf, type Envelope } from './queues';

/** Below the default, so that what visitors do is handled first. */
const LOW_PRIORITY = -1;

function transactionOf({ queryRunner: runner }: EntityManager, subject: string): Db {
  if (!runner?.isTransactionActive) {
    throw new Error(`${subject} must be published in a transaction.`);
  }
  // pg-boss writes to all subscribers at once, while a connection takes one query at a time.
  let previous: Promise<unknown> = Promise.resolve();
  return {
    executeSql: async (sql, values) => {
      const result = previous.then(() => runner.query(sql, values, true));
      previous = result;
      return { rows: (await result).records };
    },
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
    await this.boss.publish(name, { name, data } satisfies Envelope, { db });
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
