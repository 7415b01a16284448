import { withConnection } from '@belle-heure/local-database';
import { setTimeout as sleep } from 'node:timers/promises';

const STALL_MS = 90_000;

/** Resolves once every service has handled the events in its inbox; rejects if they stall. */
export function settle(databaseUrl: string): Promise<void> {
  return withConnection(databaseUrl, async (client) => {
    let progress = { at: performance.now(), backlog: '' };
    for (;;) {
      const { rows } = await client.query<{ name: string; count: string }>(
        `SELECT name, count(*) FROM pgboss.job
         WHERE name LIKE 'inbox-%' AND state IN ('created', 'retry', 'active')
         GROUP BY name ORDER BY name`,
      );
      if (rows.length === 0) return;
      const backlog = rows.map(({ name, count }) => `${count} in ${name}`).join(', ');
      if (backlog !== progress.backlog) progress = { at: performance.now(), backlog };
      if (performance.now() - progress.at > STALL_MS) {
        throw new Error(`Events are not being handled (${backlog}).`);
      }
      await sleep(25);
    }
  });
}
