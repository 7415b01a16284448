import type { PgBoss } from 'pg-boss';
import { StartupError, type Logger } from '../process';
import { createBoss, deadLettersOf, inboxOf } from './queues';

export interface DeadLetter {
  id: string;
  service: string;
  event: string;
  diedAt: Date;
  attempts: number;
  /** The id under which its service logged the failures. */
  jobId: string;
  /** These two may hold personal data, and are there only when asked for. */
  error?: string;
  data?: unknown;
}

/** The events that some services gave up on. It reads nothing but the queues. */
export class DeadLetters {
  constructor(
    private readonly boss: PgBoss,
    private readonly services: string[],
  ) {}

  /** Oldest first. */
  async list({ withData = false } = {}): Promise<DeadLetter[]> {
    const details = `, source_output ->> 'message' AS error, data -> 'data' AS data`;
    const { rows } = await this.boss.getDb().executeSql(
      `SELECT id, service, data ->> 'name' AS event, created_on AS "diedAt",
         source_retry_count + 1 AS attempts, source_id AS "jobId" ${withData ? details : ''}
       FROM pgboss.job JOIN unnest($1::text[], $2::text[]) AS own (name, service) USING (name)
       WHERE state = 'created' ORDER BY created_on, id`,
      [this.services.map(deadLettersOf), this.services],
    );
    return rows as DeadLetter[];
  }

  /** Puts them back in their inboxes, or none if an id is wrong. Resolves to how many moved. */
  async replay(which: string[] | 'all'): Promise<number> {
    const letters = which === 'all' ? await this.list() : await this.find(which);
    let moved = 0;
    for (const service of this.services) {
      const ids = letters.filter((letter) => letter.service === service).map(({ id }) => id);
      if (ids.length === 0) continue;
      const options = { ids, limit: ids.length, destination: inboxOf(service) };
      moved += await this.boss.redrive(deadLettersOf(service), options);
    }
    return moved;
  }

  private async find(ids: string[]): Promise<DeadLetter[]> {
    const letters = new Map((await this.list()).map((letter) => [letter.id, letter]));
    return ids.map((id) => {
      const letter = letters.get(id.toLowerCase());
      if (letter) return letter;
      throw new StartupError(`There is no dead letter "${id}". Nothing was replayed.`);
    });
  }
}

/** Opens the queues for a one-off task, without working or supervising them. */
export async function withQueues<Result>(
  databaseUrl: string,
  logger: Logger,
  work: (boss: PgBoss) => Promise<Result>,
): Promise<Result> {
  const options = { connectionString: databaseUrl, migrate: false, supervise: false };
  const boss = createBoss(options, logger);
  try {
    await boss.start().catch(({ message, code }: NodeJS.ErrnoException) => {
      throw new StartupError(
        `The event queues cannot be opened (${message || code}): check DATABASE_URL, and migrate.`,
      );
    });
    return await work(boss);
  } finally {
    await boss.stop({ graceful: false });
  }
}
