import type { EntityManager } from 'typeorm';

const BATCH_SIZE = 200;

/**
 * Reads rows as they are consumed, with no transaction left open while someone downloads. `select`
 * takes a batch of ids as `$1`, and sorts it as the ids were.
 */
export async function* inBatches<Row>(
  manager: EntityManager,
  found: { id: string }[],
  select: string,
): AsyncGenerator<Row> {
  for (let start = 0; start < found.length; start += BATCH_SIZE) {
    const ids = found.slice(start, start + BATCH_SIZE).map(({ id }) => id);
    yield* await manager.query<Row[]>(select, [ids]);
  }
}
