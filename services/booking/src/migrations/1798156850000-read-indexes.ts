import { addSearchName, SqlMigration } from '@belle-heure/service-kit';

export class ReadIndexes1798156850000 extends SqlMigration {
  protected readonly sql = `
    -- It holds all that listing slots reads: an agenda's rows lie far apart in the table.
    CREATE INDEX busy_range_covering_idx ON booking.busy_range (staff_id, ends_at, starts_at)
      INCLUDE (travel_minutes, expires_at, booking_id);
    CREATE INDEX booking_provider_expiry_idx ON booking.booking (provider_id, expires_at)
      WHERE expires_at IS NOT NULL;
    CREATE INDEX client_blocked_idx ON booking.client (provider_id) WHERE blocked;

    -- These block reads until the commit, so they come last.
    DROP INDEX booking.busy_range_staff_idx;
    ALTER INDEX booking.busy_range_covering_idx RENAME TO busy_range_staff_idx;
    ${addSearchName('booking', 'establishment_replica', `state ->> 'name'`)}
  `;
}
