import { formatPhone } from '@belle-heure/locale';
import fc from 'fast-check';
import { matchingKeys, nameKeyOf } from './matching-keys';
import { searchTermsOf } from './search-terms';

const SEEDED = { seed: 7 };

it('finds a number from any start of any of its spellings', () => {
  const spelling = fc.constantFrom('0', '+33', '+33 ', '+33 (0)', '+33 0', '0033 ');
  const separator = fc.constantFrom('', ' ', '.', '-');
  const digits = fc.stringMatching(/^[1-7][0-9]{8}$/);
  fc.assert(
    fc.property(
      spelling,
      separator,
      digits,
      fc.integer({ min: 1, max: 9 }),
      (lead, gap, rest, length) => {
        const phone = `+33${rest}`;
        const terms = searchTermsOf(lead + [...rest.slice(0, length)].join(gap));
        const national = formatPhone(phone).replaceAll(' ', '');
        expect(national.includes(terms.digits) || phone.startsWith(terms.international)).toBe(true);
      },
    ),
    SEEDED,
  );
});

it('finds any name by itself, and leaves no wildcard in a word', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.string(), (firstName, lastName) => {
      const { nameText } = matchingKeys({ firstName, lastName, phone: null });
      for (const word of searchTermsOf(`${lastName} ${firstName}`).words) {
        expect(word).not.toMatch(/[%_\\]/);
        expect(nameText).toContain(word);
      }
    }),
    SEEDED,
  );
});

it('compares names whatever their order, and never gives a relative the holder’s empty key', () => {
  expect(nameKeyOf({ firstName: 'LOEUILLET zoe' })).toBe(
    nameKeyOf({ firstName: 'Zoé', lastName: 'Lœuillet' }),
  );
  expect(nameKeyOf({ firstName: '???' })).toBe('???');
});
