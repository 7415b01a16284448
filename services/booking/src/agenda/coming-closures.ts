import { addDays, eachDate, weekdayOf } from '@belle-heure/locale';
import type { Period } from '@belle-heure/service-kit';
import { openHours, type Calendar, type Worker } from '../availability/openings';

const ANNOUNCED_DAYS_AHEAD = 60;

/** Far enough to see the end of a year's closure that starts on the last announced day. */
export function closuresPeriod(today: string): Period {
  return { from: today, to: addDays(today, ANNOUNCED_DAYS_AHEAD + 366) };
}

/** The runs of days on which nobody works though somebody usually does, weekly rest between them included. */
export function comingClosures(calendar: Calendar, team: Worker[], today: string): Period[] {
  if (calendar.exceptions.length === 0 && calendar.holidays.length === 0) return [];
  const lastStart = addDays(today, ANNOUNCED_DAYS_AHEAD);
  const closures: Period[] = [];
  let run: Period | undefined;
  for (const date of eachDate(today, closuresPeriod(today).to)) {
    if (!run && date > lastStart) break;
    if (team.some((worker) => openHours(calendar, worker, date).length > 0)) run = undefined;
    else if (!calendar.workedDays.includes(weekdayOf(date))) continue;
    else if (run) run.to = date;
    else closures.push((run = { from: date, to: date }));
  }
  return closures;
}
