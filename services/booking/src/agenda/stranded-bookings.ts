import type { StrandedBooking, StrandingReason } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import type { EntityManager } from 'typeorm';
import { loadCalendar } from './calendar';
import { loadSalon, type Salon } from './salon';
import { strandingReason } from './stranding';

interface Coming {
  id: string;
  staffId: string;
  startsAt: Date;
  endsAt: Date;
}

export interface Uncovered<Row extends Coming = Coming> {
  booking: Row;
  reason: StrandingReason;
  salon: Salon;
}

const PLACE = `b.id, b.staff_id AS "staffId", b.starts_at AS "startsAt", b.ends_at AS "endsAt"`;
const COMING = `b.provider_id = $1 AND b.starts_at > $2 AND b.status IN ('pending', 'confirmed')
  AND (b.expires_at IS NULL OR b.expires_at > $2)`;

export function findComing(
  manager: EntityManager,
  providerId: string,
  now: Date,
): Promise<Coming[]> {
  const sql = `SELECT ${PLACE} FROM booking.booking b WHERE ${COMING} ORDER BY b.starts_at`;
  return manager.query(sql, [providerId, now]);
}

/** Of bookings in order of start, those that the planning as it now stands does not cover. */
export async function uncovered<Row extends Coming>(
  manager: EntityManager,
  providerId: string,
  bookings: Row[],
): Promise<Uncovered<Row>[]> {
  const [first, last] = [bookings[0], bookings.at(-1)];
  if (!first || !last) return [];
  const salon = await loadSalon(manager, providerId);
  const dateOf = ({ startsAt }: Row): string => wallTimeIn(startsAt, salon.timeZone).date;
  const calendar = await loadCalendar(manager, salon, { from: dateOf(first), to: dateOf(last) });
  return bookings.flatMap((booking) => {
    const worker = salon.staff.find(({ id }) => id === booking.staffId);
    const visit = { start: booking.startsAt.getTime(), end: booking.endsAt.getTime() };
    const reason = worker && strandingReason(calendar, worker, visit);
    return reason ? [{ booking, reason, salon }] : [];
  });
}

/** Marks the bookings that a change has uncovered, or uncovered for a new reason. */
export async function markStranded(
  manager: EntityManager,
  providerId: string,
  { before, after }: Record<'before' | 'after', Uncovered[]>,
): Promise<void> {
  const earlier = new Map(before.map(({ booking, reason }) => [booking.id, reason]));
  const newly = after.filter(({ booking, reason }) => earlier.get(booking.id) !== reason);
  await manager.query(
    'DELETE FROM booking.stranded_mark WHERE provider_id = $1 AND booking_id <> ALL ($2)',
    [providerId, after.map(({ booking }) => booking.id)],
  );
  await manager.query(
    `INSERT INTO booking.stranded_mark (booking_id, provider_id, staff_id, starts_at)
     SELECT id, provider_id, staff_id, starts_at FROM booking.booking WHERE id = ANY ($1)
     ON CONFLICT (booking_id)
       DO UPDATE SET staff_id = excluded.staff_id, starts_at = excluded.starts_at`,
    [newly.map(({ booking }) => booking.id)],
  );
}

/** Soonest first. */
export async function findStranded(
  manager: EntityManager,
  providerId: string,
  now: Date,
): Promise<StrandedBooking[]> {
  type Marked = Coming & Pick<StrandedBooking, 'clientName' | 'phone' | 'titles'>;
  const marked = await manager.query<Marked[]>(
    `SELECT ${PLACE}, concat_ws(' ', b.first_name, b.last_name) AS "clientName", b.phone,
            jsonb_path_query_array(b.lines, '$[*].title') AS titles
     FROM booking.stranded_mark m JOIN booking.booking b
       ON (b.id, b.staff_id, b.starts_at) = (m.booking_id, m.staff_id, m.starts_at)
     WHERE m.provider_id = $1 AND ${COMING} ORDER BY b.starts_at, b.id`,
    [providerId, now],
  );
  return (await uncovered(manager, providerId, marked)).map(({ booking, reason, salon }) => {
    const { id, startsAt, clientName, phone, titles } = booking;
    const { timeZone, staff } = salon;
    const worker = staff.length > 1 && staff.find((member) => member.id === booking.staffId);
    return {
      id,
      date: wallTimeIn(startsAt, timeZone).date,
      startsAt: startsAt.toISOString(),
      timeZone,
      clientName,
      phone,
      titles,
      staff: worker ? { id: worker.id, name: worker.name } : null,
      reason,
    };
  });
}
