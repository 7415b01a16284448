import { SqlMigration } from '@belle-heure/service-kit';

export class WaitingList1798156844000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE booking.waiting_line (
      id uuid PRIMARY KEY REFERENCES booking.agenda,
      due_at timestamptz NOT NULL
    );
    CREATE INDEX waiting_line_due_idx ON booking.waiting_line (due_at);

    CREATE TABLE booking.waiting_request (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      account_id uuid NOT NULL,
      day date NOT NULL,
      position integer NOT NULL,
      day_part text,
      staff_id uuid REFERENCES booking.staff,
      services jsonb NOT NULL,
      first_name text NOT NULL,
      last_name text NOT NULL,
      phone text NOT NULL,
      home_visit jsonb,
      ending text,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX waiting_request_provider_idx ON booking.waiting_request (provider_id, day);
    CREATE INDEX waiting_request_account_idx ON booking.waiting_request (account_id);
    CREATE INDEX waiting_request_day_idx ON booking.waiting_request (day);

    CREATE TABLE booking.waiting_offer (
      id uuid PRIMARY KEY,
      request_id uuid NOT NULL REFERENCES booking.waiting_request ON DELETE CASCADE,
      staff_id uuid NOT NULL REFERENCES booking.staff,
      starts_at timestamptz NOT NULL,
      ends_at timestamptz NOT NULL,
      price_cents integer NOT NULL,
      range_ids uuid[] NOT NULL,
      state text NOT NULL,
      booking_id uuid,
      created_at timestamptz NOT NULL,
      expires_at timestamptz NOT NULL
    );
    CREATE INDEX waiting_offer_request_idx ON booking.waiting_offer (request_id);
  `;
}
