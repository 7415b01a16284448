import type { CategorySlug, Opening, WeeklyHours } from '@belle-heure/contracts';

function day(...times: string[]): Opening[] {
  return times.map((range) => ({ start: range.slice(0, 5), end: range.slice(6) }));
}

function week(monday: Opening[], midweek: Opening[], saturday: Opening[]): WeeklyHours {
  const [tuesday, wednesday, thursday, friday] = [midweek, midweek, midweek, midweek];
  return { monday, tuesday, wednesday, thursday, friday, saturday, sunday: [] };
}

const CLASSIC = week([], day('09:00-12:30', '14:00-19:00'), day('09:00-18:00'));
const NON_STOP = week(day('13:00-19:00'), day('09:30-19:00'), day('09:00-18:00'));
const LATE = week([], day('10:00-20:00'), day('09:30-19:00'));
const ON_THE_ROAD = week(day('09:00-19:30'), day('09:00-13:00', '14:30-20:00'), day('09:00-13:00'));

export const HOURS: Record<CategorySlug, WeeklyHours[]> = {
  coiffure: [NON_STOP, CLASSIC],
  barbier: [LATE, NON_STOP],
  institut: [NON_STOP, LATE, CLASSIC],
  domicile: [ON_THE_ROAD],
};
