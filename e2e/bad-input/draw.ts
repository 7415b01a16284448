import fc from 'fast-check';

/** Up to `count` of the items, in an order that only the seed decides. */
export function draw<Item>(items: Item[], count: number, seed: number): Item[] {
  const length = Math.min(items.length, count);
  const some = fc.shuffledSubarray(items, { minLength: length, maxLength: length });
  return fc.sample(some, { seed, numRuns: 1 })[0]!;
}
