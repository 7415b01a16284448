import type { Policy, WeeklyHours } from '@belle-heure/contracts';
import { addDays, eachDate, wallTimeIn, weekdayOf } from '@belle-heure/locale';
import { mergeRanges, MINUTE_MS, overlap, type Range } from './ranges';
import { instantAt } from './wall-time';

export interface Schedule {
  timeZone: string;
  policy: Pick<Policy, 'stepMinutes' | 'noticeMinutes' | 'horizonDays'>;
  /** Those who may take the visit. */
  staff: { id: string; hours: WeeklyHours; busy: Range[] }[];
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

/** The time that a visit takes from its staff member's agenda. */
export function busyRangesOf(start: number, durationMinutes: number): Range[] {
  return [{ start, end: start + durationMinutes * MINUTE_MS }];
}

function openRanges(hours: WeeklyHours, date: string, timeZone: string): Range[] {
  return mergeRanges(
    hours[weekdayOf(date)].map(({ start, end }) => ({
      start: instantAt(date, start, timeZone),
      end: instantAt(date, end, timeZone),
    })),
  );
}

function startsOn(
  date: string,
  { timeZone, policy, staff }: Schedule,
  durationMinutes: number,
  earliest: number,
): FreeStart[] {
  const staffByStart = new Map<number, string[]>();
  for (const { id, hours, busy } of staff) {
    for (const open of openRanges(hours, date, timeZone)) {
      const taken = busy.filter((range) => overlap(range, open));
      const latest = open.end - durationMinutes * MINUTE_MS;
      for (let start = open.start; start <= latest; start += policy.stepMinutes * MINUTE_MS) {
        if (start < earliest) continue;
        const needed = busyRangesOf(start, durationMinutes);
        if (needed.some((part) => taken.some((range) => overlap(part, range)))) continue;
        staffByStart.set(start, [...(staffByStart.get(start) ?? []), id]);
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
  durationMinutes: number,
  { from, to }: { from: string; to: string },
  now: Date,
): FreeDay[] {
  const { today, lastBookableDate } = bookableDates(schedule, now);
  const earliest = now.getTime() + schedule.policy.noticeMinutes * MINUTE_MS;
  return eachDate(from, to).map((date) => ({
    date,
    starts:
      date < today || date > lastBookableDate
        ? []
        : startsOn(date, schedule, durationMinutes, earliest),
  }));
}
