import { withConnection } from '@belle-heure/local-database';
import { statSync } from 'node:fs';
import { escapeLiteral } from 'pg';
import { bundleOf, SCHEMA_OWNERS, type PartName } from '../processes/parts';
import type { Stack } from '../stack';

function buildOf(name: PartName): string {
  const stats = statSync(bundleOf(name), { throwIfNoEntry: false });
  return `Migrated by build ${stats?.size}:${stats?.mtimeMs}`;
}

/**
 * Migrates only the schemas that another build migrated last, which each records in its comment.
 * Not for someone else's database, which anything may have changed since.
 */
export async function migrateWhatIsStale(
  databaseUrl: string,
  migrator: Pick<Stack, 'migrate'>,
): Promise<void> {
  const { rows } = await withConnection(databaseUrl, (client) =>
    client.query<{ name: string; build: string | null }>(
      `SELECT nspname AS name, obj_description(oid, 'pg_namespace') AS build FROM pg_namespace`,
    ),
  );
  const stale = SCHEMA_OWNERS.map((name) => ({ name, build: buildOf(name) })).filter(
    ({ name, build }) => !rows.some((row) => row.name === name && row.build === build),
  );
  if (stale.length === 0) return;
  await migrator.migrate(stale.map(({ name }) => name));
  const marks = stale.map(
    ({ name, build }) => `COMMENT ON SCHEMA "${name}" IS ${escapeLiteral(build)}`,
  );
  await withConnection(databaseUrl, (client) => client.query(marks.join(';')));
}
