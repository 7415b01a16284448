import fc from 'fast-check';
import {
  foldText,
  parseDuration,
  parseEuros,
  parsePhone,
  parsePostcode,
  parseSiret,
  parseWallTime,
  splitAddress,
} from '.';

const PIECES = [
  ...['0', '1', '24', '60', '999', '69002', '612345678', '123456782', '00010', '+', '+33', '00'],
  ...[' ', '\u00a0', '.', ',', ':', '-', '(0)', '€', 'h', 'min', 'e', '٣', '²', '\u0000', '\ud83d'],
];
const texts = fc.oneof(
  { arbitrary: fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 5 }), weight: 5 },
  { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
);
const SEEDED = { seed: 2027, numRuns: 1000 };

it.each([
  ['a price', parseEuros, /^\d{1,15}$/],
  ['a duration', parseDuration, /^\d{1,4}$/],
  ['a time', parseWallTime, /^(([01]\d|2[0-3]):[0-5]\d|24:00)$/],
  ['a phone number', parsePhone, /^\+[1-9]\d{5,14}$/],
  ['a postcode', parsePostcode, /^\d{5}$/],
  ['a SIRET', parseSiret, /^\d{14}$/],
])('reads any text as %s in its standard form, or as nothing', (_, parse, form) => {
  const property = fc.property(texts, (text) => {
    const value = parse(text);
    return value === null || form.test(String(value));
  });
  fc.assert(property, SEEDED);
});

it('folds any text to words of letters and digits', () => {
  fc.assert(
    fc.property(texts, (text) => /^([\p{L}\p{N}]+( [\p{L}\p{N}]+)*)?$/u.test(foldText(text))),
    SEEDED,
  );
});

it('splits any address without losing a part, or not at all', () => {
  const property = fc.property(texts, texts, texts, (...words) => {
    const parts = Object.values(splitAddress(words.join(' ')));
    return parts.length === 0 || parts.join(' ') === words.join(' ');
  });
  fc.assert(property, SEEDED);
});
