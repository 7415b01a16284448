import { SqlMigration } from '@belle-heure/service-kit';

export class ErasedAccounts1798156814000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.erased_account (
      id uuid PRIMARY KEY,
      erased_at timestamptz NOT NULL,
      next_pass_at timestamptz
    );
    CREATE INDEX erased_account_pass_idx ON catalogue.erased_account (next_pass_at)
      WHERE next_pass_at IS NOT NULL;
    CREATE TABLE catalogue.account_replica (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      state jsonb
    );
    CREATE INDEX review_account_idx ON catalogue.review (account_id);
  `;
}
