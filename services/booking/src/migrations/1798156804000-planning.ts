import { SqlMigration } from '@belle-heure/service-kit';

export class Planning1798156804000 extends SqlMigration {
  protected readonly sql = `
    UPDATE booking.agenda SET policy = '{"closedOnHolidays": false}' || policy;

    CREATE TABLE booking.hours_exception (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      staff_id uuid REFERENCES booking.staff,
      kind text NOT NULL,
      first_day date NOT NULL,
      last_day date NOT NULL,
      hours jsonb NOT NULL,
      label text,
      CONSTRAINT hours_exception_order_check CHECK (first_day <= last_day)
    );
    CREATE INDEX hours_exception_provider_idx ON booking.hours_exception (provider_id, last_day);

    CREATE TABLE booking.stranded_mark (
      booking_id uuid PRIMARY KEY REFERENCES booking.booking ON DELETE CASCADE,
      provider_id uuid NOT NULL,
      staff_id uuid NOT NULL,
      starts_at timestamptz NOT NULL
    );
    CREATE INDEX stranded_mark_provider_idx ON booking.stranded_mark (provider_id);

    ALTER TABLE booking.staff ADD version integer NOT NULL DEFAULT 1;
    CREATE TABLE booking.ended_session (id uuid PRIMARY KEY);
  `;
}
