import { MAX_TRAVEL_MINUTES } from '@belle-heure/contracts';
import { randomUUID } from 'node:crypto';
import { BusyRange } from '../../availability/busy-range.entity';
import { clash, type Busy } from '../../availability/layout';
import { HOUR_MS, MINUTE_MS } from '../../availability/ranges';
import type { Booking } from '../../bookings/booking.entity';
import type { LockedAgenda } from '../../bookings/locked-agenda';
import { insertRows } from '../../bulk-writes';

const MARGIN_MS = MAX_TRAVEL_MINUTES * MINUTE_MS;
/** Nearly every range is shorter, and so can be looked up by its end alone. */
const SHORT_MS = 4 * HOUR_MS;

const COLUMNS = `
  id, staff_id AS "staffId", travel_minutes AS "travelMinutes",
  date_part('epoch', starts_at) * 1000 AS start, date_part('epoch', ends_at) * 1000 AS end`;

export interface Wish {
  staffIds: string[];
  needs: Busy[];
}

/** A file's rows may be years apart: only the stretches around them are read. */
function windowsOf(wishes: Wish[]): { staff: string; since: Date; until: Date }[] {
  const wanted = wishes
    .flatMap(({ staffIds, needs }) =>
      staffIds.flatMap((staff) => needs.map((need) => ({ staff, ...need }))),
    )
    .sort((a, b) => a.staff.localeCompare(b.staff) || a.start - b.start);
  const windows: ReturnType<typeof windowsOf> = [];
  for (const { staff, start, end } of wanted) {
    const [since, until] = [new Date(start - MARGIN_MS), new Date(end + MARGIN_MS + SHORT_MS)];
    const last = windows.at(-1);
    if (last?.staff !== staff || last.until < since) windows.push({ staff, since, until });
    else if (last.until < until) last.until = until;
  }
  return windows;
}

/** The time held around a batch's appointments, to which they add their own. */
export class TakenTime {
  private readonly byStaff = new Map<string, Busy[]>();
  private readonly added: Partial<BusyRange>[] = [];

  private constructor(private readonly agenda: LockedAgenda) {}

  static async load(agenda: LockedAgenda, wishes: Wish[]): Promise<TakenTime> {
    const windows = windowsOf(wishes);
    const held = await agenda.manager.query<(Busy & { staffId: string })[]>(
      `SELECT r.* FROM jsonb_to_recordset($1) AS w (staff uuid, since timestamptz, until timestamptz),
         LATERAL (SELECT ${COLUMNS} FROM booking.busy_range
                  WHERE staff_id = w.staff AND ends_at > w.since AND ends_at < w.until OFFSET 0) r
       UNION SELECT ${COLUMNS} FROM booking.busy_range
       WHERE staff_id = ANY ($2) AND ends_at - starts_at > $3 * interval '1 millisecond'
         AND ends_at > (SELECT min(since) FROM jsonb_to_recordset($1) AS w (since timestamptz))`,
      [JSON.stringify(windows), [...new Set(windows.map(({ staff }) => staff))], SHORT_MS],
    );
    const taken = new TakenTime(agenda);
    for (const range of held) taken.of(range.staffId).push(range);
    return taken;
  }

  isFree(staffId: string, needs: Busy[]): boolean {
    return !this.of(staffId).some((range) => needs.some((need) => clash(need, range)));
  }

  take({ id: bookingId, staffId, forced }: Booking, needs: Busy[]): void {
    this.of(staffId).push(...needs);
    for (const { start, end, travelMinutes } of needs) {
      const span = { startsAt: new Date(start), endsAt: new Date(end) };
      this.added.push({ id: randomUUID(), staffId, bookingId, ...span, travelMinutes, forced });
    }
  }

  save(): Promise<void> {
    return insertRows(this.agenda.manager, BusyRange, this.added);
  }

  private of(staffId: string): Busy[] {
    const ranges = this.byStaff.get(staffId) ?? [];
    this.byStaff.set(staffId, ranges);
    return ranges;
  }
}
