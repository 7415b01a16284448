import { StartupError } from '@belle-heure/service-kit/process';
import { setTimeout as delay } from 'node:timers/promises';
import { escapeIdentifier, type Client } from 'pg';
import { PgBoss } from 'pg-boss';

/** Creates pg-boss's tables or upgrades them. Each service's migration then adds its own queues. */
export async function installQueues(connectionString: string): Promise<void> {
  const boss = new PgBoss({
    connectionString,
    supervise: false,
    schedule: false,
    registerInstance: false,
    openTelemetry: { enabled: false },
  });
  boss.on('error', ({ message }) => process.stderr.write(`${message}\n`));
  try {
    await boss.start();
    await untilUpgraded(boss);
  } finally {
    await boss.stop({ graceful: false });
  }
}

/** An upgrade builds its indexes in the background, which no service has the right to finish. */
async function untilUpgraded(boss: PgBoss): Promise<void> {
  for (;;) {
    const left = (await boss.getBamStatus()).filter(({ status }) => status !== 'completed');
    if (left.length === 0) return;
    if (left.some(({ status }) => status === 'failed')) {
      throw new StartupError('The queues could not be upgraded: see the table pgboss.bam.');
    }
    await delay(1000);
  }
}

/** Their rows only: a role that could alter them could have the others run its code. */
export async function shareQueues(db: Client, name: string): Promise<void> {
  const role = escapeIdentifier(name);
  await db.query(`
    GRANT USAGE ON SCHEMA pgboss TO ${role};
    GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA pgboss TO ${role};
    -- It lists the commands that an upgrade is to run, with the owner's rights.
    REVOKE INSERT, UPDATE, DELETE ON pgboss.bam FROM ${role}`);
}
