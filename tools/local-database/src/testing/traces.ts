export type RunSql = (sql: string, parameters?: unknown[]) => Promise<Record<string, unknown>[]>;

/**
 * Searches every column of every table for each of `details`, whatever its case, and says where it
 * is. A finished job does not count unless asked: the queues delete it at their next round.
 */
export async function findTraces(
  sql: RunSql,
  details: string[],
  { finishedJobs = false } = {},
): Promise<string[]> {
  const tables = await sql(
    `SELECT format('%I.%I', nspname, relname) AS name
     FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
     WHERE relkind IN ('r', 'p', 'm') AND NOT relispartition
       AND nspname !~ '^pg_' AND nspname <> 'information_schema' ORDER BY 1`,
  );
  const traces: string[] = [];
  for (const name of tables.map((table) => String(table.name))) {
    // The witness is the tests' own queue.
    const counts =
      name !== 'pgboss.job' || finishedJobs ? 'true' : `state < 'completed' AND name <> 'witness'`;
    const found = await sql(
      `SELECT DISTINCT sought.detail FROM ${name} entry, unnest($1::text[]) sought (detail)
       WHERE ${counts} AND strpos(lower(to_jsonb(entry)::text), lower(sought.detail)) > 0`,
      [details],
    );
    traces.push(...found.map(({ detail }) => `${name}: ${String(detail)}`));
  }
  return traces;
}
