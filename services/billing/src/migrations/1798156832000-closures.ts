import { SqlMigration } from '@belle-heure/service-kit';

export class Closures1798156832000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE billing.erased_account ADD provider_id uuid;
    CREATE INDEX erased_account_provider_idx ON billing.erased_account (provider_id)
      WHERE provider_id IS NOT NULL;
  `;
}
