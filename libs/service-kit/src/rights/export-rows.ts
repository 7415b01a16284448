import type { DataSource } from 'typeorm';

type Row = Record<string, unknown>;

function inCamelCase(row: Row): Row {
  return Object.fromEntries(
    Object.entries(row).map(([column, value]) => [
      column.replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase()),
      value,
    ]),
  );
}

/** Runs the queries of an account's export on one snapshot. Each takes its id as `$1`. */
export function exportRows<Section extends string>(
  dataSource: DataSource,
  queries: Record<Section, string>,
  accountId: string,
): Promise<Record<Section, Row[]>> {
  return dataSource.transaction('REPEATABLE READ', async (manager) => {
    const sections = {} as Record<Section, Row[]>;
    for (const section of Object.keys(queries) as Section[]) {
      const rows = await manager.query<Row[]>(queries[section], [accountId]);
      sections[section] = rows.map(inCamelCase);
    }
    return sections;
  });
}
