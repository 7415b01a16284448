import { overlap, type Span } from './wall-minutes';

export interface Lane {
  index: number;
  /** How many lanes share the column's width at that place. */
  count: number;
}

const collide = (a: Span[], b: Span[]): boolean =>
  a.some((one) => b.some((other) => overlap(one, other)));

/**
 * Sets side by side the items that overlap. Each is given as the spans that it fills, so that a cut
 * booked in a colour's waiting time keeps the whole width. Earlier items go further left.
 */
export function assignLanes<Item>(
  items: Item[],
  filled: (item: Item) => Span[],
): (Item & { lane: Lane })[] {
  const placed: { item: Item; spans: Span[]; index: number; group: number }[] = [];
  for (const [group, item] of items.entries()) {
    const spans = filled(item);
    const met = placed.filter((other) => collide(spans, other.spans));
    let index = 0;
    while (met.some((other) => other.index === index)) index += 1;
    const joined = new Set(met.map((other) => other.group));
    for (const other of placed) if (joined.has(other.group)) other.group = group;
    placed.push({ item, spans, index, group });
  }
  return placed.map(({ item, index, group }) => {
    const indexes = placed.filter((other) => other.group === group).map((other) => other.index);
    return { ...item, lane: { index, count: Math.max(...indexes) + 1 } };
  });
}
