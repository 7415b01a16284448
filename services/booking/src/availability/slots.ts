import type { Policy } from '@belle-heure/contracts';
import { addDays, eachDate, wallTimeIn } from '@belle-heure/locale';
import { busyRangesOf, clash, durationOf, type Busy, type Work } from './layout';
import { openRanges, type Calendar, type Worker } from './openings';
import { MINUTE_MS } from './ranges';

export interface Schedule extends Calendar {
  policy: Pick<Policy, 'stepMinutes' | 'noticeMinutes' | 'horizonDays'>;
  /** Those who may take the visit. */
  staff: (Worker & { busy: Busy[] })[];
}

export interface FreeStart {
  start: number;
  staffIds: string[];
}

export interface FreeDay {
  date: string;
  starts: FreeStart[];
}

export function bookableDates(
  { timeZone, policy }: Pick<Schedule, 'timeZone' | 'policy'>,
  now: Date,
): { today: string; lastBookableDate: string } {
  const today = wallTimeIn(now, timeZone).date;
  return { today, lastBookableDate: addDays(today, policy.horizonDays) };
}

/** Whether `range` is in the way of `layout` for some start from `first` to `last`. */
function blocks(range: Busy, layout: Busy[], first: number, last = first): boolean {
  return layout.some(({ start, end, travelMinutes }) =>
    clash({ start: first + start, end: last + end, travelMinutes }, range),
  );
}

function startsOn(date: string, schedule: Schedule, work: Work, earliest: number): FreeStart[] {
  const staffByStart = new Map<number, string[]>();
  const step = schedule.policy.stepMinutes * MINUTE_MS;
  const layout = busyRangesOf(work, 0);
  for (const member of schedule.staff) {
    for (const open of openRanges(schedule, member, date)) {
      // Only the client's own time must fit in the opening: clean-up and travel may spill over.
      const latest = open.end - durationOf(work) * MINUTE_MS;
      const nearby = member.busy.filter((range) => blocks(range, layout, open.start, latest));
      for (let start = open.start; start <= latest; start += step) {
        if (start < earliest || nearby.some((range) => blocks(range, layout, start))) continue;
        staffByStart.set(start, [...(staffByStart.get(start) ?? []), member.id]);
      }
    }
  }
  return Array.from(staffByStart, ([start, staffIds]) => ({ start, staffIds })).sort(
    (a, b) => a.start - b.start,
  );
}

/**
 * When a visit can start, for each day from `from` to `to`. Starts follow the step from the
 * beginning of each opening. Listing slots and accepting a booking both come through here.
 */
export function freeDays(
  schedule: Schedule,
  work: Work,
  { from, to }: { from: string; to: string },
  now: Date,
): FreeDay[] {
  const { today, lastBookableDate } = bookableDates(schedule, now);
  const earliest = now.getTime() + schedule.policy.noticeMinutes * MINUTE_MS;
  return eachDate(from, to).map((date) => ({
    date,
    starts: date < today || date > lastBookableDate ? [] : startsOn(date, schedule, work, earliest),
  }));
}
