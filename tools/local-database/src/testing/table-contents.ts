import { withConnection } from '../with-connection';

/** The rows of each table whose `schema.name` matches, as sorted JSON texts. */
export function tableContents(url: string, names = /./): Promise<Record<string, string[]>> {
  return withConnection(url, async (client) => {
    const tables = await client.query<{ name: string }>(
      `SELECT format('%I.%I', schemaname, tablename) AS name FROM pg_tables
       WHERE schemaname NOT IN ('pg_catalog', 'information_schema')`,
    );
    const contents: Record<string, string[]> = {};
    for (const { name } of tables.rows.filter((table) => names.test(table.name))) {
      const { rows } = await client.query<{ row: string }>(
        `SELECT to_jsonb(t.*)::text AS row FROM ${name} t`,
      );
      contents[name] = rows.map(({ row }) => row).sort();
    }
    return contents;
  });
}
