import { SqlMigration } from '@belle-heure/service-kit';

export class ErasedAccounts1798156814000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE messaging.erased_account (
      id uuid PRIMARY KEY,
      erased_at timestamptz NOT NULL,
      next_pass_at timestamptz
    );
    CREATE INDEX erased_account_pass_idx ON messaging.erased_account (next_pass_at)
      WHERE next_pass_at IS NOT NULL;
  `;
}
