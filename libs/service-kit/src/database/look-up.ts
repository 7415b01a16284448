import type { DataSource, EntityManager } from 'typeorm';
import { Connection, isSmall } from './connection';

const TIMEOUT_MS = 10_000;
/** The server gives up first, so that a look-up stuck on a lock leaves no process behind. */
const SESSION = `SET plan_cache_mode = force_generic_plan; SET statement_timeout = ${TIMEOUT_MS - 1000}`;

/**
 * One connection, which every request's look-ups share. Those that arrive together travel together,
 * and find the same server process awake with their plans in memory.
 */
class Reader {
  private connection?: Promise<Connection>;

  constructor(
    private readonly url: string,
    private readonly name: string,
  ) {}

  async query<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    const connection = await (this.connection ??= this.connect());
    return (await connection.query(sql, values)).rows as Row[];
  }

  async close(): Promise<void> {
    await this.connection?.then((connection) => connection.end()).catch(() => undefined);
  }

  private connect(): Promise<Connection> {
    const connection = new Connection({
      connectionString: this.url,
      application_name: this.name,
      connectionTimeoutMillis: TIMEOUT_MS,
      query_timeout: TIMEOUT_MS,
      keepAlive: true,
      keepAliveInitialDelayMillis: 60_000,
    });
    connection.preparing = true;
    const opening = connection.connect().then(async () => {
      // On PGlite, every connection would share these settings.
      if (connection.processID) await connection.query(SESSION);
      return connection;
    });
    const forget = (): void => {
      if (this.connection === opening) this.connection = undefined;
    };
    connection.on('error', forget).on('end', forget);
    opening.catch(forget);
    return opening;
  }
}

const readers = new WeakMap<DataSource, Reader>();

/** Gives a database its connection for look-ups, opened at the first. Returns what closes it. */
export function addReader(dataSource: DataSource, url: string, name: string): () => Promise<void> {
  const reader = new Reader(url, name);
  readers.set(dataSource, reader);
  return () => {
    readers.delete(dataSource);
    return reader.close();
  };
}

/**
 * A frequent read by key, which is always short and which one plan suits whatever its parameters.
 * A slow one would hold up every other. In a transaction, or with a long list, it is an ordinary query.
 */
export function lookUp<Row>(
  manager: EntityManager,
  sql: string,
  values: unknown[],
): Promise<Row[]> {
  const reader = !manager.queryRunner && isSmall(values) && readers.get(manager.dataSource);
  return reader ? reader.query(sql, values) : manager.query(sql, values);
}
