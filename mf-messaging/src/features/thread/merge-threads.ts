import type { Thread } from '@belle-heure/contracts';

export function lastSeq({ items }: Thread): number {
  return items.at(-1)?.seq ?? 0;
}

/** Two stretches of a conversation as one, whichever came first and however they overlap. */
export function mergeThreads(known: Thread | undefined, arrived: Thread): Thread {
  const bySeq = new Map([...(known?.items ?? []), ...arrived.items].map((one) => [one.seq, one]));
  const items = [...bySeq.values()].sort((a, b) => a.seq - b.seq);
  return { items, hasMore: (items[0]?.seq ?? 1) > 1 };
}
