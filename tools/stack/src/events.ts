import { withConnection } from '@belle-heure/local-database';
import { DeadLetters, withQueues } from '@belle-heure/service-kit/maintenance';
import { createLogger } from '@belle-heure/service-kit/process';
import { setTimeout as sleep } from 'node:timers/promises';
import { allFinished } from './all-finished';
import { DataFolder } from './data-folder/data-folder';
import { migrateWhatIsStale } from './database/stale-schemas';
import { withExistingDatabase, type TaskOptions } from './database/with-database';
import { Launcher } from './processes/launcher';
import { SCHEMA_OWNERS, type PartName } from './processes/parts';

function servicesNamed(name: string | undefined): PartName[] {
  const services = SCHEMA_OWNERS.filter((service) => name === undefined || service === name);
  if (services.length > 0) return services;
  throw new Error(`There is no service "${name}": name one of ${SCHEMA_OWNERS.join(', ')}.`);
}

/** Those of one service, or of all. */
export async function withDeadLetters<Result>(
  options: TaskOptions,
  service: string | undefined,
  work: (letters: DeadLetters) => Promise<Result>,
): Promise<Result> {
  const services = servicesNamed(service);
  const logger = createLogger('events', { LOG_LEVEL: 'silent' });
  return withExistingDatabase(options, ({ url }) =>
    withQueues(url, logger, (boss) => work(new DeadLetters(boss, services))),
  );
}

/** Resolves to how many steps of a rebuild are dead letters, once none is left in an inbox. */
function untilRebuilt(url: string, signal?: AbortSignal): Promise<number> {
  return withConnection(url, async (client) => {
    for (;;) {
      const { rows } = await client.query<{ name: string; count: string }>(
        `SELECT name, count(*) FROM pgboss.job WHERE priority < 0 AND state < 'completed' GROUP BY 1`,
      );
      if (!rows.some(({ name }) => name.startsWith('inbox-'))) {
        return rows.reduce((sum, { count }) => sum + Number(count), 0);
      }
      await sleep(250, undefined, { signal });
    }
  });
}

export interface Rebuild {
  /** Every service by default. */
  service?: string;
  /** All that it replicates by default. */
  events?: string[];
  wait?: boolean;
}

/** Has services ask for the state that they replicate. The running services do the rest. */
export async function rebuildReplicas(options: TaskOptions, rebuild: Rebuild): Promise<void> {
  const services = servicesNamed(rebuild.service);
  await withExistingDatabase(options, async ({ url, isAlone }) => {
    if (rebuild.wait && isAlone) throw new Error('The site is stopped: start it, or drop --wait.');
    const launcher = new Launcher(new DataFolder(options.dataDir), url, { ...options.env });
    if (isAlone) await migrateWhatIsStale(url, launcher);
    await allFinished(services.map((name) => launcher.rebuildReplicas(name, rebuild.events)));
    if (!rebuild.wait) return;
    options.report?.('Waiting for the services');
    const dead = await untilRebuilt(url, options.signal);
    if (dead > 0)
      throw new Error(`${dead} steps of a rebuild are dead letters: see "events list".`);
  });
}
