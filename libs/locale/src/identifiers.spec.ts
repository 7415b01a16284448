import fc from 'fast-check';
import {
  foldText,
  formatPhone,
  parsePhone,
  parsePostcode,
  parseSiret,
  timeZoneOfPostcode,
} from '.';

describe('phones', () => {
  it.each([
    '06 12 34 56 78',
    '06.12.34.56.78',
    '06-12-34-56-78',
    '+33 (0)6 12 34 56 78',
    '+33 06 12 34 56 78',
    '0033612345678',
    '612345678',
    '\u202a+33\u00a06 12 34 56 78\u202c',
  ])('reads %j as one number', (typed) => expect(parsePhone(typed)).toBe('+33612345678'));

  it.each([
    ['0690 12 34 56', '+590690123456'],
    ['0596 50 12 34', '+596596501234'],
    ['0694 20 12 34', '+594694201234'],
    ['0692 12 34 56', '+262692123456'],
    ['0639 01 23 45', '+262639012345'],
    ['06 39 98 12 34', '+262639981234'],
    ['+32 470 12 34 56', '+32470123456'],
  ])('reads the overseas or foreign %j', (typed, e164) => expect(parsePhone(typed)).toBe(e164));

  it.each(['', '06 12', 'appelez-moi', '06 12 34 56 78 90'])('refuses %j', (typed) =>
    expect(parsePhone(typed)).toBeNull(),
  );

  it('reads back whatever it writes', () => {
    fc.assert(
      fc.property(fc.stringMatching(/^\+33(1|61)\d{8}$/), (digits) => {
        const e164 = digits.slice(0, 12);
        expect(parsePhone(formatPhone(e164))).toBe(e164);
      }),
      { seed: 2027 },
    );
  });
});

describe('SIRET', () => {
  it.each(['73282932000074', '057 813 131 00026', '35600000009075'])('accepts %j', (typed) =>
    expect(parseSiret(typed)).toBe(typed.replaceAll(' ', '')),
  );

  it.each(['73282932000079', '00000000000000', '732829320', ''])('refuses %j', (typed) =>
    expect(parseSiret(typed)).toBeNull(),
  );

  it('catches any one mistyped digit', () => {
    const siret = '73282932000074';
    fc.assert(
      fc.property(fc.nat(13), fc.integer({ min: 1, max: 9 }), (at, shift) => {
        const digit = (Number(siret[at]) + shift) % 10;
        return parseSiret(siret.slice(0, at) + digit + siret.slice(at + 1)) === null;
      }),
      { seed: 2027 },
    );
  });
});

describe('places', () => {
  it('restores the leading zero of a postcode', () => {
    expect(['6000', '69 003', '123', '00100'].map(parsePostcode)).toEqual([
      '06000',
      '69003',
      null,
      null,
    ]);
  });

  it('finds the zone from the postcode', () => {
    expect(['69003', '97400', '97801', '97110', '97150'].map(timeZoneOfPostcode)).toEqual([
      'Europe/Paris',
      'Indian/Reunion',
      'Indian/Reunion',
      'America/Guadeloupe',
      'America/Guadeloupe',
    ]);
  });

  it('compares names without accents, case or punctuation', () => {
    expect(foldText(' L’Haÿ-les-ROSES, Œting ')).toBe('l hay les roses oeting');
  });
});
