import { SqlMigration } from '@belle-heure/service-kit';

export class Payments1798156821000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE billing.customer (
      provider_id uuid PRIMARY KEY,
      stripe_id text NOT NULL,
      details_digest text NOT NULL,
      standing text NOT NULL DEFAULT 'none',
      version integer NOT NULL DEFAULT 0,
      grace_ends_at timestamptz,
      last_reading integer NOT NULL DEFAULT 0,
      saved_reading integer NOT NULL DEFAULT 0,
      reconcile_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX customer_stripe_idx ON billing.customer (stripe_id);
    CREATE INDEX customer_reconcile_idx ON billing.customer (reconcile_at);
    CREATE INDEX customer_grace_idx ON billing.customer (grace_ends_at)
      WHERE grace_ends_at IS NOT NULL;

    CREATE TABLE billing.checkout (
      id text PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES billing.customer,
      rank integer NOT NULL,
      purpose text NOT NULL,
      reference_id text,
      status text NOT NULL,
      expires_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX checkout_provider_idx ON billing.checkout (provider_id, rank);

    CREATE TABLE billing.subscription (
      id text PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES billing.customer,
      plan text NOT NULL,
      status text NOT NULL,
      phase text NOT NULL,
      duplicate boolean NOT NULL,
      started_at timestamptz NOT NULL,
      anchor_at timestamptz NOT NULL,
      period_start timestamptz NOT NULL,
      period_end timestamptz NOT NULL,
      trial_end timestamptz,
      cancel_at timestamptz,
      ended_at timestamptz,
      unpaid_since timestamptz,
      card jsonb
    );
    CREATE INDEX subscription_provider_idx ON billing.subscription (provider_id);

    CREATE TABLE billing.payment (
      id text PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES billing.customer,
      kind text NOT NULL,
      offer text NOT NULL,
      subscription_id text,
      reference_id text,
      status text NOT NULL,
      number text,
      amount_cents integer NOT NULL,
      vat_cents integer NOT NULL,
      due_cents integer NOT NULL,
      refunded_cents integer NOT NULL DEFAULT 0,
      has_refunds boolean NOT NULL DEFAULT false,
      issued_at timestamptz NOT NULL,
      paid_at timestamptz,
      hosted_url text,
      pdf_url text,
      payment_intent_id text
    );
    CREATE INDEX payment_provider_idx ON billing.payment (provider_id, issued_at);
    CREATE INDEX payment_intent_idx ON billing.payment (payment_intent_id);

    CREATE TABLE billing.stripe_event (
      id text PRIMARY KEY,
      type text NOT NULL,
      received_at timestamptz NOT NULL,
      handled boolean NOT NULL DEFAULT false
    );
    CREATE INDEX stripe_event_received_idx ON billing.stripe_event (received_at);
  `;
}
