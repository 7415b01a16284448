const TURN_MS = 60_000;

/** Each takes its turn at the head of the list, for a minute. */
export function rotated<Item>(items: Item[], now: Date): Item[] {
  const first = Math.floor(now.getTime() / TURN_MS) % Math.max(1, items.length);
  return [...items.slice(first), ...items.slice(0, first)];
}
