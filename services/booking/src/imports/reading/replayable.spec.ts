import { replayable } from './replayable';

const ITEMS = Array.from({ length: 3000 }, (_, line) => ({
  line,
  cells: ['Zoé', '"\n\ud83d', ''],
}));

function counted(maxBytes?: number) {
  const source = jest.fn(async function* () {
    yield* ITEMS;
  });
  const items = replayable(source, maxBytes);
  async function take(count = Infinity) {
    const taken = [];
    for await (const item of items()) if (taken.push(item) === count) break;
    return taken;
  }
  return { source, take };
}

it.each([
  ['from its copy', undefined, 1],
  ['from the source, when the copy would be too large', 1000, 2],
])('gives the same items again %s', async (_, maxBytes, runs) => {
  const { source, take } = counted(maxBytes);
  expect([await take(), await take()]).toEqual([ITEMS, ITEMS]);
  expect(source).toHaveBeenCalledTimes(runs);
});

it('does not take an unfinished pass for the whole', async () => {
  const { take } = counted();
  await take(2000);
  expect(await take()).toEqual(ITEMS);
});
