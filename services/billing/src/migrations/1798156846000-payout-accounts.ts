import { SqlMigration } from '@belle-heure/service-kit';

export class PayoutAccounts1798156846000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE billing.payout_account (
      provider_id uuid PRIMARY KEY,
      stripe_id text NOT NULL,
      status text NOT NULL,
      ready boolean NOT NULL DEFAULT false,
      version integer NOT NULL DEFAULT 0,
      last_reading integer NOT NULL DEFAULT 0,
      saved_reading integer NOT NULL DEFAULT 0,
      check_at timestamptz
    );
    CREATE UNIQUE INDEX payout_account_stripe_idx ON billing.payout_account (stripe_id);
    CREATE INDEX payout_account_check_idx ON billing.payout_account (check_at);
  `;
}
