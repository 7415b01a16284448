import type { Range } from '../../availability/ranges';
import {
  DAY_MS,
  type Duration,
  type Entry,
  type Moment,
  type Period,
  type Series,
} from './outline';
import { roughLength, ZONE_MARGIN_MS } from './read-outline';
import { recurrencesOf } from './recurrences';
import { BadValue } from './values';
import type { Zones } from './zones';

export interface Occurrence extends Range {
  /** The series or override that says whether it is busy. */
  entry: Entry;
}

const midnightOf = (wall: number): number => Math.floor(wall / DAY_MS) * DAY_MS;

/**
 * The day of an all-day series that a time stands for. In UTC, it is the midnight that begins
 * that day in an unnamed zone, or the second before the one that ends it.
 */
function dayMeant({ wall, zone }: Moment): number {
  if (zone !== 'UTC') return midnightOf(wall);
  return midnightOf(wall + DAY_MS / 2) - (wall % 60_000 === 59_000 ? DAY_MS : 0);
}

function durationOf({ start, end, duration }: Period, zones: Zones): Duration {
  if (duration) return duration;
  if (!end) return { days: start.date ? 1 : 0, ms: 0 };
  const ms = start.date
    ? end.wall - start.wall
    : zones.instantOf({ zone: start.zone, ...end }) - zones.instantOf(start);
  if (ms < 0) throw new BadValue();
  return start.date ? { days: Math.max(1, Math.ceil(ms / DAY_MS)), ms: 0 } : { days: 0, ms };
}

function place(entry: Entry, start: Moment, { days, ms }: Duration, zones: Zones): Occurrence {
  const zone = zones.of(start);
  return { entry, start: zone(start.wall), end: zone(start.wall + days * DAY_MS) + ms };
}

/** Every start that a series gives near a period, exceptions aside. */
function* startsOf(
  series: Series,
  near: Range,
  order: (a: Moment, b: Moment) => number,
): Generator<Period | null> {
  const { start, rules = [], added = [] } = series;
  yield { start };
  yield* added;
  for (const { text, until } of rules) {
    yield null;
    const end = Math.min(near.end, (until?.wall ?? Infinity) + ZONE_MARGIN_MS);
    for (const wall of end < near.start ? [] : recurrencesOf(text, start.wall, { ...near, end })) {
      const moment = { ...start, wall };
      if (wall !== start.wall && (!until || order(moment, until) <= 0)) yield { start: moment };
    }
  }
}

/** Those that may touch a period. It yields null now and then, so that its caller can rest. */
export function* occurrencesOf(
  series: Series,
  within: Range,
  zones: Zones,
): Generator<Occurrence | null> {
  const { start: first, excluded = [], overrides = [] } = series;
  const isNear = (wall: number, length: number): boolean =>
    wall - ZONE_MARGIN_MS < within.end && wall + length + ZONE_MARGIN_MS > within.start;
  /** Equal for two ways of writing one start. A time with no zone is in that of the series. */
  const keyOf = (moment: Moment): number =>
    first.date ? dayMeant(moment) : zones.instantOf({ zone: first.zone, ...moment });
  const order = (start: Moment, other: Moment): number =>
    other.date ? midnightOf(start.wall) - other.wall : keyOf(start) - keyOf(other);
  /** What the clocks of the series show at a start that may be written in another zone. */
  const wallOf = (moment: Moment): number => {
    if (first.date) return dayMeant(moment);
    if (moment.date) return moment.wall + first.wall - midnightOf(first.wall);
    return moment.wall + keyOf(moment) - zones.of(first)(moment.wall);
  };

  const onward = overrides
    .filter(({ andFollowing }) => andFollowing)
    .sort((a, b) => a.replaces.wall - b.replaces.wall);
  const reach = onward.reduce(
    (most, one) => Math.max(most, Math.abs(one.start.wall - one.replaces.wall) + roughLength(one)),
    0,
  );
  const margin = reach + ZONE_MARGIN_MS;
  const near = { start: within.start - roughLength(series) - margin, end: within.end + margin };

  const [skippedDays, skipped] = [new Set<number>(), new Set<number>()];
  for (const moment of [...excluded, ...overrides.map(({ replaces }) => replaces)]) {
    if (moment.date) skippedDays.add(moment.wall);
    else if (moment.wall > near.start && moment.wall < near.end) skipped.add(keyOf(moment));
    yield null;
  }
  for (const override of overrides) {
    if (!isNear(override.start.wall, roughLength(override))) continue;
    yield place(override, override.start, durationOf(override, zones), zones);
  }

  for (const period of startsOf(series, near, order)) {
    yield null;
    if (!period) continue;
    const own = (period.end ?? period.duration) ? period : series;
    // An added date takes the series' time of day, and an added floating time its zone.
    const inFull = own === period || (period.start.zone !== undefined && !first.date);
    const start = inFull
      ? period.start
      : { ...first, wall: period.start.date ? wallOf(period.start) : period.start.wall };
    if (!isNear(start.wall - reach, roughLength(own) + 2 * reach)) continue;
    if (skippedDays.has(midnightOf(start.wall)) || skipped.has(keyOf(start))) continue;
    const change = onward.findLast(({ replaces }) => order(start, replaces) >= 0);
    if (change) {
      const wall = change.start.wall + start.wall - wallOf(change.replaces);
      yield place(change, { ...change.start, wall }, durationOf(change, zones), zones);
    } else {
      yield place(series, start, durationOf(own, zones), zones);
    }
  }
}
