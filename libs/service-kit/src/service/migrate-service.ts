import { openDatabase } from '../database/data-source';
import { migrateSchema } from '../database/migrations';
import { subscriptionsOf } from '../events/on-event';
import { createBoss, prepareQueues } from '../events/queues';
import { createLogger, parseEnvironment, type Environment } from '../process';
import { databaseSettings, type ServiceDefinition } from './definition';

/** Brings a service's schema, queues and subscriptions up to date. It needs only DATABASE_URL. */
export async function migrateService(
  definition: ServiceDefinition,
  env: Environment,
): Promise<void> {
  const { name, eventHandlers = [] } = definition;
  const settings = parseEnvironment(databaseSettings, env);
  const logger = createLogger(name, settings);
  const dataSource = await openDatabase(definition, settings, logger);
  const boss = createBoss({ connectionString: settings.DATABASE_URL, supervise: false }, logger);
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
