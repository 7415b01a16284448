import fc from 'fast-check';
import { TOTP } from 'otpauth';
import { acceptedStep } from './totp';

/** The key of RFC 6238's test vectors. */
const secret = 'GEZDGNBVGY3TQOJQGEZDGNBVGY3TQOJQ';

it('agrees with the standard', () => {
  expect(acceptedStep('081804', { secret, lastStep: null }, new Date(1_111_111_109_000))).toBe(
    37_037_036,
  );
});

it('accepts a code within one step of now, and only after the last one accepted', () => {
  const around = fc.integer({ min: -3, max: 3 });
  fc.assert(
    fc.property(fc.integer({ min: 1e12, max: 4e12 }), around, around, (now, drift, last) => {
      const step = Math.floor(now / 30_000);
      const code = new TOTP({ secret }).generate({ timestamp: now + drift * 30_000 });
      const expected = Math.abs(drift) <= 1 && drift > last ? step + drift : null;
      expect(acceptedStep(code, { secret, lastStep: step + last }, new Date(now))).toBe(expected);
    }),
    { seed: 6238 },
  );
});
