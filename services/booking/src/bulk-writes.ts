import type { EntityManager, ObjectLiteral } from 'typeorm';

// A statement with a parameter for each value takes longer to build than to run: these send one.

interface Recordset {
  table: string;
  columns: string[];
  source: string;
  json: string;
}

function recordsetOf(
  manager: EntityManager,
  entity: new () => object,
  rows: ObjectLiteral[],
  fields: string[],
): Recordset {
  const { tablePath: table, columns: all } = manager.dataSource.getMetadata(entity);
  const used = all.filter(({ propertyName }) => fields.includes(propertyName));
  const records = rows.map((row) => {
    const record: Record<string, unknown> = {};
    for (const { databaseName, propertyName } of used) {
      // A missing member reads as NULL, and is quicker to write and to parse.
      if (row[propertyName] !== null) record[databaseName] = row[propertyName];
    }
    return record;
  });
  return {
    table,
    columns: used.map(({ databaseName }) => `"${databaseName}"`),
    source: `jsonb_populate_recordset(NULL::${table}, $1)`,
    json: JSON.stringify(records),
  };
}

/** The rows must all have the same fields. */
export async function insertRows<Row extends object>(
  manager: EntityManager,
  entity: new () => Row,
  rows: Partial<Row>[],
): Promise<void> {
  if (!rows[0]) return;
  const { table, columns, source, json } = recordsetOf(manager, entity, rows, Object.keys(rows[0]));
  const list = columns.join(', ');
  await manager.query(`INSERT INTO ${table} (${list}) SELECT ${list} FROM ${source}`, [json]);
}

export async function updateRows<Row extends { id: string }>(
  manager: EntityManager,
  entity: new () => Row,
  rows: Row[],
  fields: readonly (keyof Row & string)[],
): Promise<void> {
  if (rows.length === 0) return;
  const { table, columns, source, json } = recordsetOf(manager, entity, rows, ['id', ...fields]);
  const changes = columns.filter((name) => name !== '"id"').map((name) => `${name} = r.${name}`);
  await manager.query(
    `UPDATE ${table} t SET ${changes.join(', ')} FROM ${source} r
     WHERE t.id = r.id AND t.id = ANY ($2)`,
    [json, rows.map(({ id }) => id)],
  );
}
