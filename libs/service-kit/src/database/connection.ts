import pg from 'pg';
import type { EntityManager } from 'typeorm';

/** On one connection. Each takes some tens of kilobytes of the server's memory. */
export const MAX_PREPARED = 150;
/** Past these, a statement is bulk work, whose best plan depends on its size. */
const [MAX_PARAMETERS, MAX_LIST_LENGTH] = [60, 50];

export function isSmall(values: unknown[]): boolean {
  return (
    values.length <= MAX_PARAMETERS &&
    values.every((value) => !Array.isArray(value) || value.length <= MAX_LIST_LENGTH)
  );
}

/**
 * A client that sends the statements issued together in one packet, without waiting for each
 * answer, and has PostgreSQL keep their plans while it is `preparing`.
 */
export class Connection extends pg.Client {
  preparing = false;
  declare readonly processID: number | null;
  private readonly names = new Map<string, string>();

  constructor(config?: pg.ClientConfig) {
    super({ ...config, pipeline: true });
    const query = this.query.bind(this) as (...given: unknown[]) => unknown;
    const send = (text: unknown, values?: unknown, ...rest: unknown[]): unknown => {
      this.holdUntilIdle();
      if (text === 'START TRANSACTION' && !values) return this.begin(query(text));
      const name = typeof text === 'string' && Array.isArray(values) && this.nameOf(text, values);
      return query(name ? { name, text } : text, values, ...rest);
    };
    this.query = send as pg.Client['query'];
  }

  /** The first statement travels with it. Only a dying connection can fail to begin. */
  private begin(sent: unknown): Promise<void> {
    (sent as Promise<unknown>).catch(() => this.connection.stream.destroy());
    return Promise.resolve();
  }

  private holdUntilIdle(): void {
    const { stream } = this.connection;
    if (stream.writableCorked > 0) return;
    stream.cork();
    setImmediate(() => stream.uncork());
  }

  private nameOf(text: string, values: unknown[]): string | undefined {
    // PGlite gives a connection no process of its own, so all would share one set of names.
    if (!this.processID || !this.preparing || !isSmall(values)) return undefined;
    if (!this.names.has(text) && this.names.size < MAX_PREPARED) {
      this.names.set(text, `s${this.names.size}`);
    }
    return this.names.get(text);
  }
}

/** For a frequent transaction that finds rows by key: prepares what `work` sends through it. */
export async function withPreparedStatements<Result>(
  { queryRunner }: EntityManager,
  work: () => Promise<Result>,
): Promise<Result> {
  const connection: unknown = await queryRunner?.connect();
  if (!(connection instanceof Connection)) return work();
  const before = connection.preparing;
  connection.preparing = true;
  try {
    return await work();
  } finally {
    connection.preparing = before;
  }
}
