import type { WeeklyHours } from '@belle-heure/contracts';
import { WEEKDAY_LABELS, WEEKDAYS } from '@belle-heure/locale';
import { formatRanges } from '../planning/hours/hours-draft';

/** One line for each set of days with the same hours: `mar., mer. : 9 h 00 – 18 h 00`. */
export function weekSummary(hours: WeeklyHours): string[] {
  const daysByHours = new Map<string, string[]>();
  for (const day of WEEKDAYS.filter((name) => hours[name].length > 0)) {
    const ranges = formatRanges(hours[day]);
    const short = `${WEEKDAY_LABELS[day].slice(0, 3).toLowerCase()}.`;
    daysByHours.set(ranges, [...(daysByHours.get(ranges) ?? []), short]);
  }
  if (daysByHours.size === 0) return ['Aucun jour travaillé'];
  return Array.from(daysByHours, ([ranges, days]) => `${days.join(', ')}\u00a0: ${ranges}`);
}
