import { DESK_REACH_DAYS, type Repeat } from '@belle-heure/contracts';
import { addDays, wallTimeIn } from '@belle-heure/locale';
import { invalidFields } from '@belle-heure/service-kit';
import { HOUR_MS, type Range } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';

export interface Span {
  startsAt: string;
  endsAt: string;
}

export function toSpan({ start, end }: Range): Span {
  return { startsAt: new Date(start).toISOString(), endsAt: new Date(end).toISOString() };
}

/** A start as an instant. The past is allowed, but not a mistyped year. */
export function startWithinReach(startsAt: string, now: Date): number {
  const start = Date.parse(startsAt);
  if (Math.abs(start - now.getTime()) <= DESK_REACH_DAYS * 24 * HOUR_MS) return start;
  throw invalidFields({ startsAt: ['Choisissez une date à moins de deux ans d’aujourd’hui.'] });
}

/** The starts of a series, at one wall time whatever the clocks do; or `first` alone. */
export function startsOf(first: number, repeat: Repeat | null | undefined, zone: string): number[] {
  if (!repeat) return [first];
  const { date, time } = wallTimeIn(first, zone);
  const starts = Array.from({ length: repeat.count }, (_, i) =>
    addDays(date, 7 * repeat.everyWeeks * i),
  )
    .filter((day) => !repeat.skipDates?.includes(day))
    .map((day) => (day === date ? first : instantAt(day, time, zone)));
  if (starts.length > 0) return starts;
  throw invalidFields({ 'repeat.skipDates': ['Gardez au moins une date.'] });
}
