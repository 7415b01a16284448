/** From `start` up to, but not including, `end`. Instants are in milliseconds. */
export interface Range<Bound = number> {
  start: Bound;
  end: Bound;
}

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;

export function overlap(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The same stretches in order, with those that touch or overlap joined and empty ones dropped. */
export function mergeRanges<Bound extends number | string>(ranges: Range<Bound>[]): Range<Bound>[] {
  const merged: Range<Bound>[] = [];
  const sorted = ranges
    .filter(({ start, end }) => start < end)
    .sort((a, b) => (a.start < b.start ? -1 : 1));
  for (const { start, end } of sorted) {
    const last = merged.at(-1);
    if (!last || start > last.end) merged.push({ start, end });
    else if (end > last.end) last.end = end;
  }
  return merged;
}
