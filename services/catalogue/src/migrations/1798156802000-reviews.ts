import { SqlMigration } from '@belle-heure/service-kit';

export class Reviews1798156802000 extends SqlMigration {
  protected readonly sql = `
    CREATE TABLE catalogue.booking_replica (
      id uuid PRIMARY KEY,
      version integer NOT NULL,
      state jsonb
    );

    CREATE TABLE catalogue.review (
      id uuid PRIMARY KEY,
      booking_id uuid NOT NULL,
      provider_id uuid NOT NULL,
      account_id uuid,
      author text,
      service_ids uuid[] NOT NULL,
      service_titles text[] NOT NULL,
      visited_on date NOT NULL,
      time_zone text NOT NULL,
      stars smallint NOT NULL,
      comment text,
      published_at timestamptz NOT NULL,
      reply text,
      replied_at timestamptz
    );
    CREATE UNIQUE INDEX review_booking_idx ON catalogue.review (booking_id);
    CREATE INDEX review_provider_idx ON catalogue.review (provider_id, published_at);

    CREATE TABLE catalogue.review_report (
      review_id uuid NOT NULL REFERENCES catalogue.review ON DELETE CASCADE,
      reporter_id uuid NOT NULL,
      reason text NOT NULL,
      details text,
      created_at timestamptz NOT NULL,
      PRIMARY KEY (review_id, reporter_id)
    );
  `;
}
