import { SqlMigration } from '@belle-heure/service-kit';

export class AdminMoney1798156834000 extends SqlMigration {
  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;

    CREATE TABLE billing.provider_names (
      id uuid PRIMARY KEY,
      owner_id uuid,
      name text,
      username text,
      full_name text,
      search_text text NOT NULL
    );
    CREATE INDEX provider_names_owner_idx ON billing.provider_names (owner_id);
    CREATE INDEX provider_names_search_idx ON billing.provider_names
      USING gin (search_text public.gin_trgm_ops);

    ALTER TABLE billing.payment ADD mark text, ADD number_key text NOT NULL DEFAULT '';
    CREATE INDEX payment_date_idx ON billing.payment (issued_at, id);
    CREATE INDEX payment_amount_idx ON billing.payment (amount_cents, id);
    CREATE INDEX payment_status_idx ON billing.payment ((coalesce(mark,
      CASE status WHEN 'paid' THEN 'completed' WHEN 'open' THEN 'pending' ELSE 'cancelled' END
    )), issued_at, id);
    CREATE INDEX payment_search_idx ON billing.payment USING gin (number_key public.gin_trgm_ops);

    ALTER TABLE billing.invoice ADD number_key text NOT NULL DEFAULT '';
    CREATE INDEX invoice_date_idx ON billing.invoice (date, id) WHERE kept;
    CREATE INDEX invoice_amount_idx ON billing.invoice (amount_cents, id) WHERE kept;
    CREATE INDEX invoice_status_idx ON billing.invoice (status, date, id) WHERE kept;
    CREATE INDEX invoice_search_idx ON billing.invoice USING gin (number_key public.gin_trgm_ops);

    CREATE TABLE billing.refund_order (
      id uuid PRIMARY KEY,
      payment_id text NOT NULL REFERENCES billing.payment,
      provider_id uuid NOT NULL,
      request_key text NOT NULL,
      amount_cents integer NOT NULL,
      status text NOT NULL,
      admin_id uuid NOT NULL,
      admin_name text NOT NULL,
      reason text NOT NULL
    );
    CREATE UNIQUE INDEX refund_order_request_idx ON billing.refund_order (payment_id, request_key);
    CREATE INDEX refund_order_pending_idx ON billing.refund_order (provider_id)
      WHERE status = 'pending';
  `;
}
