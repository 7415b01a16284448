import { SqlMigration } from '@belle-heure/service-kit';

export class Visits1798156802000 extends SqlMigration {
  protected readonly sql = `
    ALTER TABLE booking.booking
      ADD client_id uuid,
      ADD booked_for jsonb,
      ADD home_visit jsonb,
      ADD forced boolean NOT NULL DEFAULT false,
      ADD series_id uuid,
      ADD source text NOT NULL DEFAULT 'online';
    CREATE INDEX booking_client_idx ON booking.booking (client_id, starts_at);
    CREATE INDEX booking_series_idx ON booking.booking (series_id) WHERE series_id IS NOT NULL;

    ALTER TABLE booking.busy_range ADD travel_minutes integer NOT NULL DEFAULT 0;

    ALTER TABLE booking.agenda
      ADD home_visits jsonb,
      ADD quiet_periods jsonb NOT NULL DEFAULT '[]';

    CREATE TABLE booking.price_history (
      service_id uuid NOT NULL,
      version integer NOT NULL,
      since timestamptz NOT NULL,
      price_cents integer,
      PRIMARY KEY (service_id, version)
    );
  `;
}
