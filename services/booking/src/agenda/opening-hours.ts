import type { WeeklyHours } from '@belle-heure/contracts';
import { WEEKDAYS } from '@belle-heure/locale';
import { mergeRanges } from '../availability/ranges';

/** When at least one of these people works: the hours that an establishment shows. */
export function combinedHours(team: { hours: WeeklyHours }[]): WeeklyHours {
  const days = WEEKDAYS.map((day) => [day, mergeRanges(team.flatMap(({ hours }) => hours[day]))]);
  return Object.fromEntries(days) as WeeklyHours;
}
