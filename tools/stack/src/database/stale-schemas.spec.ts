import { createTestDatabase, withConnection } from '@belle-heure/local-database';
import { SCHEMA_OWNERS } from '../processes/parts';
import { migrateWhatIsStale } from './stale-schemas';

let database;
const sql = (query: string) => withConnection(database.url, (client) => client.query(query));

beforeEach(async () => {
  database = await createTestDatabase();
});
afterEach(() => database.drop());

/** The schemas that a start migrates. */
async function migrated(): Promise<string[]> {
  const names: string[] = [];
  await migrateWhatIsStale(database.url, {
    async migrate(stale = []) {
      for (const name of stale) await sql(`CREATE SCHEMA IF NOT EXISTS ${name}`);
      names.push(...stale);
    },
  });
  return names;
}

it('migrates every schema, then only one that was erased or that another build migrated', async () => {
  expect(await migrated()).toEqual(SCHEMA_OWNERS);
  expect(await migrated()).toEqual([]);

  await sql(`DROP SCHEMA identity; COMMENT ON SCHEMA booking IS 'Migrated by build 1:1'`);
  expect(await migrated()).toEqual(['identity', 'booking']);
});

it('tries again after a migration that failed', async () => {
  for (const name of SCHEMA_OWNERS) await sql(`CREATE SCHEMA ${name}`);
  const failing = { migrate: () => Promise.reject(new Error('Broken')) };

  await expect(migrateWhatIsStale(database.url, failing)).rejects.toThrow('Broken');
  expect(await migrated()).toEqual(SCHEMA_OWNERS);
});
