import type { EventName } from '@belle-heure/contracts';
import { PgBoss, type ConstructorOptions } from 'pg-boss';
import type { Logger } from '../process';

const THIRTY_DAYS = 30 * 86_400;

/** The data of a job. */
export interface Envelope {
  name: EventName;
  data: unknown;
  /** Marks a state that is published again. `replaces` is a wrong version that a replica holds. */
  rebuild?: { replaces?: number };
}

export const inboxOf = (service: string): string => `inbox-${service}`;
export const deadLettersOf = (service: string): string => `dead-letters-${service}`;

export function createBoss(options: ConstructorOptions, logger: Logger): PgBoss {
  const boss = new PgBoss({
    max: 3,
    schedule: false,
    registerInstance: false,
    openTelemetry: { enabled: false },
    ...options,
  });
  return boss.on('error', (err) => logger.warn({ err }, 'event queue error'));
}

/** Makes a service's queues, and its subscriptions exactly `events`. */
export async function prepareQueues(
  boss: PgBoss,
  service: string,
  events: EventName[],
): Promise<void> {
  const inbox = inboxOf(service);
  // Finished jobs hold personal data, so they go at the next maintenance round.
  const retention = { retentionSeconds: THIRTY_DAYS, deleteAfterSeconds: 1 };
  const delivery = {
    ...retention,
    notify: true,
    deadLetter: deadLettersOf(service),
    expireInSeconds: 30,
    retryLimit: 8,
    retryDelay: 1,
    retryBackoff: true,
    retryDelayMax: 120,
  };
  await boss.createQueue(deadLettersOf(service), retention);
  await boss.createQueue(inbox, delivery);
  await boss.updateQueue(inbox, delivery);
  for (const event of events) await boss.subscribe(event, inbox);
  await boss
    .getDb()
    .executeSql('DELETE FROM pgboss.subscription WHERE name = $1 AND event <> ALL ($2)', [
      inbox,
      events,
    ]);
}
