import { SqlMigration } from '@belle-heure/service-kit';

export class Deposits1798156845000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE billing.deposit (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL,
      account_id uuid,
      amount_cents integer NOT NULL,
      pay_by timestamptz NOT NULL,
      establishment text NOT NULL,
      title text NOT NULL,
      starts_at timestamptz NOT NULL,
      time_zone text NOT NULL,
      outcome text NOT NULL DEFAULT 'awaited',
      booking_version integer NOT NULL DEFAULT 0,
      status text NOT NULL DEFAULT 'open',
      stripe_account_id text,
      session_id text,
      payment_intent_id text,
      paid_at timestamptz,
      refund text,
      refunded_cents integer NOT NULL DEFAULT 0,
      refund_changed_at timestamptz,
      refund_failures integer NOT NULL DEFAULT 0,
      check_at timestamptz,
      version integer NOT NULL DEFAULT 0
    );
    CREATE INDEX deposit_provider_idx ON billing.deposit (provider_id, refund);
    CREATE INDEX deposit_account_idx ON billing.deposit (account_id, paid_at);
    CREATE INDEX deposit_session_idx ON billing.deposit (session_id);
    CREATE INDEX deposit_payment_idx ON billing.deposit (payment_intent_id);
    CREATE INDEX deposit_check_idx ON billing.deposit (check_at) WHERE check_at IS NOT NULL;
  `;
}
