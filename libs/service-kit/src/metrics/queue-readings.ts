import type { DataSource } from 'typeorm';
import { deadLettersOf, inboxOf } from '../events/queues';
import type { Reading } from './reading';

/** Of a service's queues, so every replica of it reports the same figures. */
export function queueReadings(service: string, dataSource: DataSource): Reading[] {
  const ask = (figure: string, queue: string) => async (): Promise<number> => {
    const [{ value }] = await dataSource.query<[{ value: number }]>(
      `SELECT coalesce(${figure}, 0)::float8 AS value FROM pgboss.job
       WHERE name = $1 AND state < 'completed'`,
      [queue],
    );
    return value;
  };
  return [
    {
      name: 'belleheure_inbox_events',
      help: 'Events that the service has yet to handle, retries included.',
      read: ask('count(*)', inboxOf(service)),
    },
    {
      name: 'belleheure_inbox_lag_seconds',
      help: 'Age of the oldest event that the service has yet to handle.',
      read: ask('extract(epoch FROM now() - min(created_on))', inboxOf(service)),
    },
    {
      name: 'belleheure_dead_letters',
      help: 'Events that the service gave up on.',
      read: ask('count(*)', deadLettersOf(service)),
    },
  ];
}
