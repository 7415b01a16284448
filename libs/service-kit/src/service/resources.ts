import type { DynamicModule } from '@nestjs/common';
import { Module } from '@nestjs/common';
import type { PgBoss } from 'pg-boss';
import { DataSource } from 'typeorm';
import { AuditLog } from '../admin/audit-log';
import { auditControllersOf } from '../admin/audit.controller';
import { openDatabase } from '../database/data-source';
import { addReader } from '../database/look-up';
import { hasPendingMigrations } from '../database/migrations';
import { EventPublisher } from '../events/event-publisher';
import { createBoss } from '../events/queues';
import { Sealer } from '../events/sealer';
import { Clock, Silence, StartupError, type Logger } from '../process';
import { LOGGER, SETTINGS, type ServiceDefinition, type ServiceSettings } from './definition';

/** What a service holds open, and the Nest module that offers it to the service's own. */
export interface Resources {
  dataSource: DataSource;
  boss: PgBoss;
  clock: Clock;
  rootModule: DynamicModule;
  close(): Promise<void>;
}

@Module({})
class RootModule {}

async function refuseUnfitDatabase(
  dataSource: DataSource,
  { APP_MODE }: ServiceSettings,
): Promise<void> {
  if (await hasPendingMigrations(dataSource)) {
    throw new StartupError('The database is not up to date: run `belleheure migrate` first.');
  }
  const demo = await dataSource.query<unknown[]>(`SELECT FROM pg_namespace WHERE nspname = 'demo'`);
  if (APP_MODE === 'production' && demo.length > 0) {
    throw new StartupError('Refused in production: this database holds demo data.');
  }
}

export async function openResources<Settings extends ServiceSettings>(
  definition: ServiceDefinition<Settings>,
  settings: Settings,
  logger: Logger,
): Promise<Resources> {
  const dataSource = await openDatabase(definition, settings, logger);
  const closeReader = addReader(dataSource, settings.DATABASE_URL, definition.name);
  const boss = createBoss(
    {
      connectionString: settings.DATABASE_URL,
      migrate: false,
      useListenNotify: true,
      // These bound how long a job outlives a killed worker, and a finished one its data.
      superviseIntervalSeconds: 10,
      monitorIntervalSeconds: 10,
      maintenanceIntervalSeconds: 30,
    },
    logger,
  );
  const close = async (): Promise<void> => {
    await boss.stop({ timeout: 10_000 });
    await Promise.all([dataSource.destroy(), closeReader()]);
  };
  try {
    await refuseUnfitDatabase(dataSource, settings);
    await boss.start();
  } catch (error) {
    await close();
    throw error;
  }
  const clock = new Clock(settings.CLOCK_FILE);
  const providers = [
    { provide: SETTINGS, useValue: settings },
    { provide: LOGGER, useValue: logger },
    { provide: DataSource, useValue: dataSource },
    { provide: Clock, useValue: clock },
    { provide: AuditLog, useValue: new AuditLog(definition.name, dataSource, clock) },
    { provide: EventPublisher, useValue: new EventPublisher(boss) },
    { provide: Sealer, useValue: new Sealer(settings.MESSAGING_PUBLIC_KEY) },
    { provide: Silence, useValue: new Silence(settings.SILENCE_FILE) },
  ];
  const rootModule = {
    module: RootModule,
    global: true,
    imports: [definition.module],
    controllers: auditControllersOf(definition.routes),
    providers,
    exports: providers,
  };
  return { dataSource, boss, clock, rootModule, close };
}
