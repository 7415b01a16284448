import fc from 'fast-check';
import { publishedAt, signerAt } from './key-schedule';

const minutes = (count) => new Date(count * 60_000);

it('publishes the key of a token from before it is signed until it expires', () => {
  const minute = fc.nat(600);
  const turns = fc.uniqueArray(minute, { minLength: 1 });
  fc.assert(
    fc.property(turns, minute, fc.integer({ min: -15, max: 60 }), (starts, signedAt, age) => {
      const keys = starts.sort((a, b) => b - a).map((start) => ({ signsFrom: minutes(start) }));
      const signer = signerAt(keys, minutes(signedAt));
      expect(publishedAt(keys, minutes(signedAt + age))).toContain(signer);
    }),
    { seed: 6, numRuns: 1000 },
  );
});
