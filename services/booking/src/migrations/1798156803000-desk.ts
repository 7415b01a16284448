import { SqlMigration } from '@belle-heure/service-kit';

export class Desk1798156803000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE booking.booking
      ADD team_notes text,
      ADD search_text text NOT NULL DEFAULT '';

    ALTER TABLE booking.booking_history
      ADD author_staff_id uuid,
      ADD overridden boolean NOT NULL DEFAULT false;

    CREATE TABLE booking.block (
      id uuid PRIMARY KEY REFERENCES booking.busy_range ON DELETE CASCADE,
      label text,
      series_id uuid,
      version integer NOT NULL
    );
    CREATE INDEX block_series_idx ON booking.block (series_id) WHERE series_id IS NOT NULL;

    CREATE TABLE booking.desk_request (
      provider_id uuid REFERENCES booking.agenda,
      idempotency_key text,
      request_digest text NOT NULL,
      booking_ids uuid[] NOT NULL,
      PRIMARY KEY (provider_id, idempotency_key)
    );
  `;
}
