import fc from 'fast-check';
import { mergeLogs, readCursor } from './merge-logs';

/** Few instants, so that many entries share one. */
const entry = fc.record({
  id: fc.uuid(),
  at: fc.integer({ min: 0, max: 5 }).map((second) => `2027-03-01T07:00:0${second}.000Z`),
  service: fc.integer({ min: 0, max: 4 }),
});
const entries = fc.uniqueArray(entry, { selector: ({ id }) => id, maxLength: 60, size: 'max' });

const compare = (a, b) => Number(a > b) - Number(a < b);
const latestFirst = (a, b) => compare(b.at, a.at) || compare(b.id, a.id);

it('pages through every entry of every log once, latest first', () => {
  fc.assert(
    fc.property(entries, (all) => {
      all.sort(latestFirst);
      const read = [];
      let cursor = null;
      do {
        const { before: at, beforeId: id } = readCursor(cursor);
        const older = all.filter((other) => !at || latestFirst({ at, id }, other) < 0);
        const logs = [0, 1, 2, 3, 4].map((service) => {
          const own = older.filter((other) => other.service === service);
          return { items: own.slice(0, 10), total: own.length, approximate: false };
        });
        const page = mergeLogs(logs);
        read.push(...page.items);
        cursor = page.next;
      } while (cursor);
      expect(read).toEqual(all);
    }),
    { seed: 2027 },
  );
});

it('starts from the latest when the address holds anything else', () => {
  expect(readCursor('2')).toEqual({});
});
