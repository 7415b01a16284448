import { SqlMigration } from '@belle-heure/service-kit';

export class Invoices1798156825010 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE billing.booking_replica (LIKE billing.account_replica INCLUDING ALL);
    CREATE INDEX booking_replica_account_idx ON billing.booking_replica ((state ->> 'accountId'));

    CREATE TABLE billing.invoice (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL,
      booking_id uuid,
      number text NOT NULL,
      date date NOT NULL,
      amount_cents integer NOT NULL,
      status text NOT NULL,
      format text NOT NULL,
      bytes integer NOT NULL,
      kept boolean NOT NULL,
      created_at timestamptz NOT NULL,
      discard_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX invoice_number_idx ON billing.invoice (provider_id, number) WHERE kept;
    CREATE INDEX invoice_booking_idx ON billing.invoice (booking_id);
    CREATE INDEX invoice_discard_idx ON billing.invoice (discard_at);

    CREATE TABLE billing.erased_account (
      id uuid PRIMARY KEY,
      erased_at timestamptz NOT NULL,
      next_pass_at timestamptz
    );
    CREATE INDEX erased_account_pass_idx ON billing.erased_account (next_pass_at)
      WHERE next_pass_at IS NOT NULL;
  `;
}
