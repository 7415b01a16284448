import fc from 'fast-check';
import { waitBeforeNextLink } from './link-rules';

const limit = fc.record({
  count: fc.integer({ min: 1, max: 5 }),
  withinMs: fc.integer({ min: 1, max: 500 }),
});
const gaps = fc.array(fc.nat(100), { maxLength: 60 });

it('lets a link leave exactly when every limit has room for it', () => {
  const property = fc.property(fc.array(limit, { maxLength: 3 }), gaps, (limits, delays) => {
    const sent: Date[] = [];
    const hasRoomAt = (time) =>
      limits.every(
        ({ count, withinMs }) => sent.filter((at) => time - +at < withinMs).length < count,
      );
    let now = 0;
    for (const delay of delays) {
      now += delay;
      const wait = waitBeforeNextLink(sent, limits, new Date(now));
      expect(hasRoomAt(now + wait)).toBe(true);
      if (wait > 0) expect(hasRoomAt(now + wait - 1)).toBe(false);
      else sent.push(new Date(now));
    }
  });
  fc.assert(property, { seed: 4, numRuns: 100 });
});
