import type { EventData, EventName } from '@belle-heure/contracts';
import type { Db, PgBoss } from 'pg-boss';
import type { EntityManager } from 'typeorm';
import type { Envelope } from './queues';

export class EventPublisher {
  constructor(private readonly boss: PgBoss) {}

  /** Queues an event inside the caller's transaction, so that a rollback publishes nothing. */
  async publish<Name extends EventName>(
    manager: EntityManager,
    name: Name,
    data: EventData<Name>,
  ): Promise<void> {
    const runner = manager.queryRunner;
    if (!runner?.isTransactionActive)
      throw new Error(`${name} must be published in a transaction.`);
    // pg-boss writes to all subscribers at once, while a connection takes one query at a time.
    let previous: Promise<unknown> = Promise.resolve();
    const db: Db = {
      executeSql: async (sql, values) => {
        const result = previous.then(() => runner.query(sql, values, true));
        previous = result;
        return { rows: (await result).records };
      },
    };
    await this.boss.publish(name, { name, data } satisfies Envelope, { db });
  }
}
