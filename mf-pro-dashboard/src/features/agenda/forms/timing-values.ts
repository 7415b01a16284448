import { isDate, MAX_REPEAT_COUNT, type Repeat } from '@belle-heure/contracts';
import { formatDuration, parseDuration, wallTimeIn } from '@belle-heure/locale';
import type { Spot } from '../geometry/spot';
import { instantAt, lengthOf, minutesOf, timeOf, type Period } from '../geometry/wall-minutes';

/** Messages by the name that the API gives each field. */
export type Errors = Partial<Record<string, string>>;

export interface TimingValues {
  date: string;
  time: string;
  duration: string;
  staffId: string;
}

export interface RepeatValues {
  /** Empty for something that happens once. */
  everyWeeks: string;
  count: string;
}

export const ONCE: RepeatValues = { everyWeeks: '', count: '6' };

export function timingAt({ date, start, staffId }: Spot, minutes: number): TimingValues {
  return { date, time: timeOf(start), duration: minutes ? formatDuration(minutes) : '', staffId };
}

export function timingOf(entry: Period & { staffId: string }, timeZone: string): TimingValues {
  const duration = formatDuration(lengthOf(entry));
  return { ...wallTimeIn(entry.startsAt, timeZone), duration, staffId: entry.staffId };
}

/** Only what cannot be read. Limits are the server's to state. */
export function timingErrors({ date, time, duration }: TimingValues): Errors {
  const errors: Errors = {};
  if (!isDate(date)) errors.date = 'Veuillez choisir une date.';
  if (time === '') errors.startsAt = 'Veuillez choisir une heure.';
  if (parseDuration(duration) === null) errors.durationMinutes = 'Par exemple 45 min ou 1 h 30.';
  return errors;
}

export function timingFields(
  { date, time, duration, staffId }: TimingValues,
  timeZone: string,
): { startsAt: string; durationMinutes: number; staffId: string } {
  const startsAt = instantAt(date, minutesOf(time), timeZone);
  return { startsAt, durationMinutes: parseDuration(duration) ?? 0, staffId };
}

export function repeatOf({ everyWeeks, count }: RepeatValues): Repeat | undefined {
  return everyWeeks ? { everyWeeks: Number(everyWeeks), count: Number(count) } : undefined;
}

export function repeatErrors(values: RepeatValues): Errors {
  const count = repeatOf(values)?.count ?? 2;
  return Number.isInteger(count) && count >= 2 && count <= MAX_REPEAT_COUNT
    ? {}
    : { 'repeat.count': `Un nombre entre 2 et ${MAX_REPEAT_COUNT} est attendu.` };
}

/** The fields of `next` that differ from `current`: an edit sends nothing else. */
export function differences<Fields extends object>(current: Fields, next: Fields): Partial<Fields> {
  const names = Object.keys(next) as (keyof Fields)[];
  const changed = names.filter(
    (name) => JSON.stringify(next[name]) !== JSON.stringify(current[name]),
  );
  return Object.fromEntries(changed.map((name) => [name, next[name]])) as Partial<Fields>;
}
