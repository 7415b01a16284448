import { SqlMigration } from '@belle-heure/service-kit';

export class AdminAppointments1798156833000 extends SqlMigration {
  protected readonly sql = `
    CREATE EXTENSION IF NOT EXISTS pg_trgm SCHEMA public;

    CREATE INDEX booking_created_idx ON booking.booking (created_at, id);
    CREATE INDEX booking_start_idx ON booking.booking (starts_at, id);
    CREATE INDEX booking_status_idx ON booking.booking (status, starts_at);
    -- Whichever write fills the pending list merges it, under its agenda's lock: so it is short.
    CREATE INDEX booking_search_idx ON booking.booking USING gin (search_text public.gin_trgm_ops)
      WITH (gin_pending_list_limit = 256);
  `;
}
