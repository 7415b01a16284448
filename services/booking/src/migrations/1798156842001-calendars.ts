import { SqlMigration } from '@belle-heure/service-kit';

export class Calendars1798156842001 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE booking.calendar_feed (
      staff_id uuid PRIMARY KEY REFERENCES booking.staff,
      id uuid NOT NULL,
      created_by uuid NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE UNIQUE INDEX calendar_feed_id_idx ON booking.calendar_feed (id);

    CREATE TABLE booking.outside_calendar (
      id uuid PRIMARY KEY,
      provider_id uuid NOT NULL REFERENCES booking.agenda,
      staff_id uuid NOT NULL REFERENCES booking.staff,
      name text NOT NULL,
      host text,
      sealed_address text,
      count_all_day boolean NOT NULL,
      outline jsonb NOT NULL,
      warnings jsonb NOT NULL,
      read_at timestamptz NOT NULL,
      failure jsonb,
      due_at timestamptz NOT NULL,
      version integer NOT NULL,
      created_by uuid NOT NULL,
      created_at timestamptz NOT NULL
    );
    CREATE INDEX outside_calendar_staff_idx ON booking.outside_calendar (staff_id);
    CREATE INDEX outside_calendar_due_idx ON booking.outside_calendar (due_at);

    ALTER TABLE booking.busy_range
      ADD calendar_id uuid REFERENCES booking.outside_calendar ON DELETE CASCADE;
    CREATE INDEX busy_range_calendar_idx ON booking.busy_range (calendar_id)
      WHERE calendar_id IS NOT NULL;
  `;
}
