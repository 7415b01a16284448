import fc from 'fast-check';
import { readRefreshToken, writeRefreshToken } from './refresh-token';

it('reads a token that it wrote, and no altered one', () => {
  const key = Buffer.alloc(32, 1);
  const tokens = fc.record({ sessionId: fc.uuid(), generation: fc.nat() });
  const put = fc.oneof(fc.constantFrom('', '.', '0', 'é'), fc.string({ unit: 'binary' }));
  fc.assert(
    fc.property(tokens, fc.nat(90), fc.nat(3), put, (token, at, cut, piece) => {
      const written = writeRefreshToken(token, key);
      const altered = written.slice(0, at) + piece + written.slice(at + cut);
      expect(readRefreshToken(altered, key)).toEqual(altered === written ? token : null);
    }),
    { seed: 2027, numRuns: 300 },
  );
});
