import { addDays, wallTimeIn } from '@belle-heure/locale';
import type { Range } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';

/** So that the agenda's current week is whole. */
const DAYS_BACK = 7;
/** The longest horizon that can be set, so that raising one opens nothing busy; and a margin. */
const DAYS_AHEAD = 365 + 7;

/** Whole days, so that ranges which are cut at its ends change only once a day. */
export function busyWindow(now: Date, timeZone: string): Range {
  const today = wallTimeIn(now, timeZone).date;
  return {
    start: instantAt(addDays(today, -DAYS_BACK), '00:00', timeZone),
    end: instantAt(addDays(today, DAYS_AHEAD), '24:00', timeZone),
  };
}
