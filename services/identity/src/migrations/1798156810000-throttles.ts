import { SqlMigration } from '@belle-heure/service-kit';

export class Throttles1798156810000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE identity.throttle_counter (
      key text PRIMARY KEY,
      count integer NOT NULL,
      resets_at timestamptz NOT NULL
    );
    CREATE INDEX throttle_counter_reset_idx ON identity.throttle_counter (resets_at);
  `;
}
