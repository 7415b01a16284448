import fc from 'fast-check';
import { piecesOf } from './search-pieces';

it('leaves no wildcard, and nothing that PostgreSQL refuses, in the pieces of any search', () => {
  const unit = fc.oneof(
    fc.constantFrom('%', '_', '\\', '％', '＿', '+33', '06', ' ', '\u0000', '\ud83d'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (search) =>
      piecesOf(search).every((piece) => /^[\p{L}\p{N}]+$/u.test(piece)),
    ),
    { seed: 2027, numRuns: 500 },
  );
});
