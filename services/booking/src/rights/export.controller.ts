import { bookingExportRoutes as routes, type ResponseOf } from '@belle-heure/contracts';
import { Caller, Endpoint, exportRows, type Actor } from '@belle-heure/service-kit';
import { Controller } from '@nestjs/common';
import { DataSource } from 'typeorm';

const nameOf = (providerId: string): string =>
  `(SELECT state ->> 'name' FROM booking.establishment_replica WHERE id = ${providerId})`;

const QUERIES = {
  bookings: `
    SELECT b.id, ${nameOf('b.provider_id')} AS establishment, staff.name AS staff, status,
      starts_at, ends_at, lines, total_cents, location, notes, home_visit, booked_for,
      first_name, last_name, phone, source, cancelled_by, deposit, created_at,
      (SELECT json_agg(json_build_object(
          'at', h.at, 'change', h.change, 'by', h.party, 'status', h.status, 'startsAt', h.starts_at
        ) ORDER BY h.version) FROM booking.booking_history h WHERE h.booking_id = b.id) AS history
    FROM booking.booking b JOIN booking.staff ON staff.id = b.staff_id
    WHERE account_id = $1 ORDER BY starts_at, b.id`,
  // A record merged with another account's may hold that person's details.
  clientRecords: `
    SELECT ${nameOf('c.provider_id')} AS establishment, first_name, last_name, phone, email,
      birthday::text, address, marketing_consent, c.created_at
    FROM booking.client_tie t JOIN booking.client c ON c.id = t.client_id
    WHERE account_id = $1 AND relative_name IS NULL AND NOT EXISTS (
      SELECT FROM booking.client_tie other WHERE other.client_id = c.id AND other.account_id <> $1)
    ORDER BY c.created_at`,
  relatives: `
    SELECT ${nameOf('provider_id')} AS establishment, relative_name AS name, created_at
    FROM booking.client_tie WHERE account_id = $1 AND relative_name IS NOT NULL ORDER BY created_at`,
  waitingRequests: `
    SELECT ${nameOf('r.provider_id')} AS establishment, day::text, day_part, staff.name AS staff,
      services, first_name, last_name, phone, home_visit, ending, created_at,
      (SELECT json_agg(json_build_object(
          'at', o.created_at, 'startsAt', o.starts_at, 'priceCents', o.price_cents, 'state', o.state
        ) ORDER BY o.created_at) FROM booking.waiting_offer o WHERE o.request_id = r.id) AS offers
    FROM booking.waiting_request r LEFT JOIN booking.staff ON staff.id = r.staff_id
    WHERE account_id = $1 ORDER BY r.day, r.id`,
  // An export is a file that gets passed around, so it has no secret address.
  outsideCalendars: `
    SELECT ${nameOf('c.provider_id')} AS establishment, name, host, count_all_day, read_at, created_at,
      (SELECT json_agg(json_build_object('startsAt', starts_at, 'endsAt', ends_at) ORDER BY starts_at)
        FROM booking.busy_range WHERE calendar_id = c.id) AS busy_times
    FROM booking.outside_calendar c WHERE created_by = $1 ORDER BY created_at`,
  calendarFeeds: `
    SELECT s.name AS staff, f.created_at
    FROM booking.calendar_feed f JOIN booking.staff s ON s.id = f.staff_id
    WHERE created_by = $1 ORDER BY f.created_at`,
  loyaltyCards: `
    SELECT DISTINCT ON (c.id) ${nameOf('t.provider_id')} AS establishment, relative_name,
      points, visits, spent_cents, c.created_at,
      (SELECT json_agg(json_build_object(
          'at', e.created_at, 'type', e.type, 'description', e.description, 'points', e.points
        ) ORDER BY e.created_at, e.card_version)
        FROM booking.loyalty_transaction e WHERE e.card_id = c.id) AS transactions
    FROM booking.client_tie t JOIN booking.loyalty_card c ON c.id = t.client_id
    WHERE account_id = $1 ORDER BY c.id, relative_key`,
};

@Controller()
export class ExportController {
  constructor(private readonly dataSource: DataSource) {}

  @Endpoint(routes.exportBookingData)
  export(@Caller() { accountId }: Actor): Promise<ResponseOf<typeof routes.exportBookingData>> {
    return exportRows(this.dataSource, QUERIES, accountId);
  }
}
