import type { DataSource } from 'typeorm';
import { openDatabase } from '../database/data-source';
import { migrateSchema } from '../database/migrations';
import { subscriptionsOf } from '../events/on-event';
import { createBoss, prepareQueues } from '../events/queues';
import { createLogger, parseEnvironment, type Environment } from '../process';
import { databaseSettings, type ServiceDefinition } from './definition';

/** Where each service has its own role, the queues' tables belong to the database's set-up step. */
async function mayInstallQueues(dataSource: DataSource): Promise<boolean> {
  const heldByAnother = await dataSource.query<unknown[]>(
    `SELECT FROM pg_namespace WHERE nspname = 'pgboss' AND NOT has_schema_privilege(oid, 'CREATE')`,
  );
  return heldByAnother.length === 0;
}

/** Brings a service's schema, queues and subscriptions up to date. It needs only DATABASE_URL. */
export async function migrateService(
  definition: ServiceDefinition,
  env: Environment,
): Promise<void> {
  const { name, eventHandlers = [] } = definition;
  const settings = parseEnvironment(databaseSettings, env);
  const logger = createLogger(name, settings);
  const dataSource = await openDatabase(definition, settings, logger);
  const migrate = await mayInstallQueues(dataSource);
  const boss = createBoss(
    { connectionString: settings.DATABASE_URL, supervise: false, migrate },
    logger,
  );
  try {
    await migrateSchema(dataSource, name);
    await boss.start();
    const events = subscriptionsOf(eventHandlers).map(({ event }) => event);
    await prepareQueues(boss, name, events);
  } finally {
    await boss.stop({ graceful: false });
    await dataSource.destroy();
  }
}
