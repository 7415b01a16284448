import type { Booking } from '../../bookings/booking.entity';
import type { Step } from '../step';
import { foldName } from '../survey';
import type { ImportedVisit } from './imported-visit';

export interface Known extends Pick<Booking, 'id' | 'clientId' | 'startsAt' | 'lines' | 'source'> {
  /** A file gave it as cancelled, so it is not the appointment that took its place. */
  cameCancelled: boolean;
}

/** The bookings that these records have, each at its own start, apart from those of this very import. */
export function findKnownBookings(
  { agenda, run }: Step,
  sought: { clientId: string; startsAt: Date }[],
): Promise<Known[]> {
  return agenda.manager.query(
    `SELECT b.* FROM unnest($1::uuid[], $2::timestamptz[]) AS c (id, start), LATERAL (
       SELECT id, client_id AS "clientId", starts_at AS "startsAt", lines, source,
         status = 'cancelled' AND source = 'import' AND version = 1 AS "cameCancelled"
       FROM booking.booking WHERE client_id = c.id AND starts_at = c.start OFFSET 0) b
     WHERE NOT EXISTS (
       SELECT FROM booking.import_mark
       WHERE target_id = b.id AND thing = 'appointment' AND import_id = $3 OFFSET 0)`,
    [sought.map(({ clientId }) => clientId), sought.map(({ startsAt }) => startsAt), run.id],
  );
}

/** One that the salon typed may name the service another way. Files may list two for one start. */
export function isSameVisit(known: Known, clientId: string, visit: ImportedVisit): boolean {
  if (known.clientId !== clientId || +known.startsAt !== +visit.startsAt) return false;
  const titles = visit.lines.map(({ title }) => foldName(title));
  return (
    known.source !== 'import' || known.lines.some(({ title }) => titles.includes(foldName(title)))
  );
}

/** Which of an export's references are this establishment's own bookings. */
export async function findOwnIds({ agenda }: Step, references: string[]): Promise<Set<string>> {
  const rows = await agenda.manager.query<{ id: string; providerId: string }[]>(
    'SELECT id, provider_id AS "providerId" FROM booking.booking WHERE id = ANY ($1)',
    [references],
  );
  return new Set(rows.filter((row) => row.providerId === agenda.salon.id).map(({ id }) => id));
}
