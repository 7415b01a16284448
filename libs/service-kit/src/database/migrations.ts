import {
  MigrationExecutor,
  type DataSource,
  type MigrationInterface,
  type QueryRunner,
} from 'typeorm';

/**
 * A migration written in SQL. Its class name ends with a 13-digit time, which orders it.
 * Migrations only go forward: the way back is a backup.
 */
export abstract class SqlMigration implements MigrationInterface {
  protected abstract readonly sql: string;

  async up(runner: QueryRunner): Promise<void> {
    await runner.query(this.sql);
  }

  down(): Promise<void> {
    return Promise.reject(new Error('Migrations only go forward; restore a backup instead.'));
  }
}

/** Applies all that is pending or nothing. One service at a time, since extensions are shared. */
export async function migrateSchema(dataSource: DataSource, schema: string): Promise<void> {
  await dataSource.transaction(async (manager) => {
    await manager.query(`SELECT pg_advisory_xact_lock(hashtext('belle-heure migrations'))`);
    // IF NOT EXISTS would still need the right to create schemas, which a service's role lacks.
    const found = await manager.query<unknown[]>('SELECT FROM pg_namespace WHERE nspname = $1', [
      schema,
    ]);
    if (found.length === 0) await manager.query(`CREATE SCHEMA "${schema}"`);
    await new MigrationExecutor(dataSource, manager.queryRunner).executePendingMigrations();
  });
}

export async function hasPendingMigrations(dataSource: DataSource): Promise<boolean> {
  return (await new MigrationExecutor(dataSource).getPendingMigrations()).length > 0;
}
