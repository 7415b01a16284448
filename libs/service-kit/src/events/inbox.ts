import { eventSchemas } from '@belle-heure/contracts';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Job, JobResult, PgBoss } from 'pg-boss';
import type { DataSource } from 'typeorm';
import { withPreparedStatements } from '../database/connection';
import type { Logger } from '../process';
import { forgetWrongVersion } from '../rebuild/forget-wrong-version';
import type { Replication } from '../rebuild/replication';
import type { Subscription } from './on-event';
import { Pace } from './pace';
import { inboxOf, type Envelope } from './queues';

export interface Inbox extends Pick<Replication, 'replicas'> {
  service: string;
  /** With each handler bound to its instance. */
  subscriptions: Pick<Subscription, 'event' | 'handler'>[];
  dataSource: DataSource;
  logger: Logger;
}

async function deliver(inbox: Inbox, { id, data: envelope }: Job<Envelope>): Promise<JobResult> {
  const { name, data } = envelope;
  const subscriptions = inbox.subscriptions.filter(({ event }) => event === name);
  try {
    // Failing, rather than dropping it, leaves the event to a newer replica during an upgrade.
    if (subscriptions.length === 0) throw new Error(`No handler for ${name}.`);
    const event = eventSchemas[name].safeParse(data);
    if (!event.success) {
      inbox.logger.error({ event: name, jobId: id }, 'unreadable event');
      return { id, status: 'deadletter', output: { message: event.error.message } };
    }
    await inbox.dataSource.transaction(async (manager) => {
      await forgetWrongVersion(manager, inbox, envelope);
      const delivery = { rebuilding: envelope.rebuild !== undefined };
      await withPreparedStatements(manager, async () => {
        for (const { handler } of subscriptions) await handler(manager, event.data, delivery);
      });
    });
    return { id, status: 'completed' };
  } catch (err) {
    inbox.logger.error({ err, event: name, jobId: id }, 'event failed');
    return { id, status: 'failed', output: { message: String(err) } };
  }
}

/** Each event settles alone, so one that keeps failing holds up no other. */
export async function consumeInbox(boss: PgBoss, inbox: Inbox): Promise<void> {
  const options = {
    batchSize: 50,
    burstWhenBatchFull: true,
    perJobResults: true,
    pollingIntervalSeconds: 0.5,
    // A retry that comes due sends no notification.
    notifyPollingIntervalSeconds: 1,
  } as const;
  const pace = new Pace();
  await boss.work(inboxOf(inbox.service), options, async (jobs: Job<Envelope>[]) => {
    const results: JobResult[] = [];
    for (const job of jobs) results.push(await deliver(inbox, job));
    const batch = { size: jobs.length, full: jobs.length === options.batchSize };
    const wait = pace.after(batch, performance.now());
    if (wait > 0) await sleep(wait);
    return results;
  });
}
