import { SqlMigration } from '@belle-heure/service-kit';

export class Closures1798156832000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE catalogue.erased_account ADD provider_id uuid;
    CREATE INDEX erased_account_provider_idx ON catalogue.erased_account (provider_id)
      WHERE provider_id IS NOT NULL;
    CREATE INDEX booking_replica_provider_idx ON catalogue.booking_replica ((state ->> 'providerId'));
    CREATE TABLE catalogue.suspension_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
  `;
}
