import type { Placement } from './placement.entity';

const TURN_MS = 60_000;

/** Each takes its turn at the head of the list, for a minute. */
export function rotated<Item>(items: Item[], now: Date): Item[] {
  const first = Math.floor(now.getTime() / TURN_MS) % Math.max(1, items.length);
  return [...items.slice(first), ...items.slice(0, first)];
}

/** The most establishments that are shown at once during `wanted`, its own included. */
export function peakWith(wanted: Placement, others: Placement[]): number {
  const all = [wanted, ...others];
  const shownAt = (at: Date): number =>
    new Set(all.filter((p) => p.startsAt <= at && at < p.endsAt).map((p) => p.providerId)).size;
  const changes = all
    .map((p) => p.startsAt)
    .filter((at) => wanted.startsAt <= at && at < wanted.endsAt);
  return Math.max(...changes.map(shownAt));
}
