import pg from 'pg';
import { DataSource, QueryFailedError, type MigrationInterface } from 'typeorm';
import type { Logger } from '../process';
import { Connection } from './connection';
import { PostgresNaming } from './naming';

export interface DatabaseLayout {
  /** Also the name of the service's schema. */
  name: string;
  entities: (new () => object)[];
  migrations: (new () => MigrationInterface)[];
}

export async function openDatabase(
  { name, entities, migrations }: DatabaseLayout,
  settings: { DATABASE_URL: string; DATABASE_POOL_SIZE: number },
  logger: Logger,
): Promise<DataSource> {
  const dataSource = new DataSource({
    type: 'postgres',
    driver: pg,
    url: settings.DATABASE_URL,
    extra: { Client: Connection },
    poolSize: settings.DATABASE_POOL_SIZE,
    applicationName: name,
    connectTimeoutMS: 10_000,
    schema: name,
    entities,
    migrations,
    migrationsTableName: 'migration',
    namingStrategy: new PostgresNaming(),
    installExtensions: false,
    parseInt8: true,
    poolErrorHandler: (err: unknown) => logger.warn({ err }, 'lost a database connection'),
  });
  return dataSource.initialize();
}

/** The name of the constraint that a failed query broke, if that is why it failed. */
export function violatedConstraint(error: unknown): string | undefined {
  return error instanceof QueryFailedError
    ? (error.driverError as pg.DatabaseError).constraint
    : undefined;
}
