import { MINUTE_MS, type Range } from './ranges';

/** What decides the time that one service takes. */
export interface Timing {
  durationMinutes: number;
  cleanUpMinutes: number;
  /** Inside the duration: the client waits, and the staff member is free. */
  waiting: { afterMinutes: number; minutes: number } | null;
}

/** Services performed back to back by one person. */
export interface Work {
  lines: Timing[];
  /** Null at the establishment. */
  homeVisit: { travelMinutes: number } | null;
  /** For a booking that was resized, and so no longer lasts as long as its lines. */
  durationMinutes?: number;
}

/** Taken time, which anything else must stay `travelMinutes` away from. */
export interface Busy extends Range {
  travelMinutes: number;
}

export function durationOf({ lines, durationMinutes }: Omit<Work, 'homeVisit'>): number {
  return durationMinutes ?? lines.reduce((total, line) => total + line.durationMinutes, 0);
}

function waitsOf(lines: Timing[], start: number): Range[] {
  let lineStart = start;
  return lines.flatMap(({ durationMinutes, waiting }) => {
    const from = lineStart + (waiting?.afterMinutes ?? 0) * MINUTE_MS;
    lineStart += durationMinutes * MINUTE_MS;
    return waiting ? [{ start: from, end: from + waiting.minutes * MINUTE_MS }] : [];
  });
}

/**
 * The time that a visit takes from its staff member, in order: all of it but its waits, then every
 * clean-up. A wait that a resize has left with no work after it is dropped.
 * Nobody leaves a client's home during a wait.
 */
export function busyRangesOf(work: Work, start: number): Busy[] {
  const end = start + durationOf(work) * MINUTE_MS;
  const { lines, homeVisit } = work;
  const waits = homeVisit ? [] : waitsOf(lines, start).filter((wait) => wait.end < end);
  const cleanUp = lines.reduce((total, { cleanUpMinutes }) => total + cleanUpMinutes, 0);
  return [start, ...waits.map((wait) => wait.end)].map((from, index) => ({
    start: from,
    end: waits[index]?.start ?? end + cleanUp * MINUTE_MS,
    travelMinutes: homeVisit?.travelMinutes ?? 0,
  }));
}

/** One journey separates two home visits, so the longer travel time counts and not their sum. */
export function clash(a: Busy, b: Busy): boolean {
  const gap = Math.max(a.travelMinutes, b.travelMinutes) * MINUTE_MS;
  return a.start < b.end + gap && b.start < a.end + gap;
}
