import { SqlMigration } from '@belle-heure/service-kit';

export class Agendas1798156800000 extends SqlMigration {
  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS btree_gist SCHEMA public;

    CREATE TABLE booking.account_replica (id uuid PRIMARY KEY, version integer NOT NULL, state jsonb);
    CREATE TABLE booking.establishment_replica (LIKE booking.account_replica INCLUDING ALL);
    CREATE TABLE booking.service_replica (LIKE booking.account_replica INCLUDING ALL);

    CREATE TABLE booking.agenda (
      id uuid PRIMARY KEY,
      hours jsonb NOT NULL,
      policy jsonb NOT NULL
    );

    CREATE TABLE booking.staff (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      name text NOT NULL,
      hours jsonb,
      active boolean NOT NULL,
      position integer NOT NULL
    );
    CREATE INDEX staff_provider_idx ON booking.staff (provider_id);

    CREATE TABLE booking.booking (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      staff_id uuid NOT NULL REFERENCES booking.staff,
      starts_at timestamptz NOT NULL,
      ends_at timestamptz NOT NULL,
      lines jsonb NOT NULL,
      total_cents integer NOT NULL,
      location text,
      notes text,
      account_id uuid,
      first_name text NOT NULL,
      last_name text,
      phone text,
      status text NOT NULL,
      expires_at timestamptz,
      cancelled_by text,
      idempotency_key text,
      request_digest text,
      version integer NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX booking_provider_start_idx ON booking.booking (provider_id, starts_at);
    CREATE INDEX booking_provider_created_idx ON booking.booking (provider_id, created_at);
    CREATE INDEX booking_account_idx ON booking.booking (account_id, starts_at);
    CREATE INDEX booking_expiry_idx ON booking.booking (expires_at) WHERE expires_at IS NOT NULL;
    CREATE UNIQUE INDEX booking_idempotency_idx ON booking.booking (account_id, idempotency_key)
      WHERE idempotency_key IS NOT NULL;

    CREATE TABLE booking.booking_history (
      booking_id uuid REFERENCES booking.booking ON DELETE CASCADE,
      version integer,
      change text NOT NULL,
      party text NOT NULL,
      account_id uuid,
      at timestamptz NOT NULL,
      status text NOT NULL,
      starts_at timestamptz NOT NULL,
      staff_id uuid NOT NULL,
      PRIMARY KEY (booking_id, version)
    );

    CREATE TABLE booking.busy_range (
      id uuid PRIMARY KEY,
      staff_id uuid NOT NULL REFERENCES booking.staff,
      booking_id uuid REFERENCES booking.booking ON DELETE CASCADE,
      starts_at timestamptz NOT NULL,
      ends_at timestamptz NOT NULL,
      forced boolean NOT NULL,
      expires_at timestamptz,
      CONSTRAINT busy_range_order_check CHECK (starts_at < ends_at),
      CONSTRAINT busy_range_no_overlap
        EXCLUDE USING gist (staff_id WITH =, tstzrange(starts_at, ends_at) WITH &&)
        WHERE (NOT forced)
    );
    CREATE INDEX busy_range_staff_idx ON booking.busy_range (staff_id, ends_at);
    CREATE INDEX busy_range_booking_idx ON booking.busy_range (booking_id);
  `;
}
