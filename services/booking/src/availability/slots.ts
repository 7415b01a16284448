import type { Policy } from '@belle-heure/contracts';
import { addDays, eachDate } from '@belle-heure/locale';
import { busyRangesOf, clash, durationOf, type Busy, type Work } from './layout';
import { openRanges, type Calendar, type Worker } from './openings';
import { MINUTE_MS } from './ranges';
import { dateAt } from './wall-time';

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
  const today = dateAt(now.getTime(), timeZone);
  return { today, lastBookableDate: addDays(today, policy.horizonDays) };
}

/** Whether `range` is in the way of `layout` for some start from `first` to `last`. */
function blocks(range: Busy, layout: Busy[], first: number, last = first): boolean {
  for (const { start, end, travelMinutes } of layout) {
    if (clash({ start: first + start, end: last + end, travelMinutes }, range)) return true;
  }
  return false;
}

function startsOn(date: string, schedule: Schedule, work: Work, earliest: number): FreeStart[] {
  const starts: FreeStart[] = [];
  const step = schedule.policy.stepMinutes * MINUTE_MS;
  const layout = busyRangesOf(work, 0);
  for (const member of schedule.staff) {
    // Their starts come in order, so each is merged into the list from where the last one went.
    let at = 0;
    for (const open of openRanges(schedule, member, date)) {
      // Only the client's own time must fit in the opening: clean-up and travel may spill over.
      const latest = open.end - durationOf(work) * MINUTE_MS;
      const nearby = member.busy.filter((range) => blocks(range, layout, open.start, latest));
      for (let start = open.start; start <= latest; start += step) {
        if (start < earliest || nearby.some((range) => blocks(range, layout, start))) continue;
        while ((starts[at]?.start ?? Infinity) < start) at += 1;
        if (starts[at]?.start === start) starts[at]?.staffIds.push(member.id);
        else starts.splice(at, 0, { start, staffIds: [member.id] });
      }
    }
  }
  return starts;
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
