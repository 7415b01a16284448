import { withConnection } from '@belle-heure/local-database';
import { statSync } from 'node:fs';
import { escapeLiteral } from 'pg';
import { bundleOf, SCHEMA_OWNERS, type PartName } from '../processes/parts';
import type { Stack } from '../stack';

type Migrator = Pick<Stack, 'migrate'>;

function buildOf(name: PartName): string {
  const stats = statSync(bundleOf(name), { throwIfNoEntry: false });
  return `Migrated by build ${stats?.size}:${stats?.mtimeMs}`;
}

/** Each schema records in its comment which build migrated it. */
export async function migrateAndMark(
  databaseUrl: string,
  migrator: Migrator,
  names = SCHEMA_OWNERS,
): Promise<void> {
  const marks = names.map(
    (name) => `COMMENT ON SCHEMA "${name}" IS ${escapeLiteral(buildOf(name))}`,
  );
  await migrator.migrate(names);
  await withConnection(databaseUrl, (client) => client.query(marks.join(';')));
}

/** Not for someone else's database, which anything may have changed since it was marked. */
export async function migrateWhatIsStale(databaseUrl: string, migrator: Migrator): Promise<void> {
  const { rows } = await withConnection(databaseUrl, (client) =>
    client.query<{ name: string; build: string | null }>(
      `SELECT nspname AS name, obj_description(oid, 'pg_namespace') AS build FROM pg_namespace`,
    ),
  );
  const stale = SCHEMA_OWNERS.filter(
    (name) => !rows.some((row) => row.name === name && row.build === buildOf(name)),
  );
  if (stale.length > 0) await migrateAndMark(databaseUrl, migrator, stale);
}
