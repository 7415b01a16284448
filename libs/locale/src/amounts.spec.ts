import fc from 'fast-check';
import {
  formatDuration,
  formatEuros,
  formatEurosForInput,
  formatNumber,
  parseDuration,
  parseEuros,
} from '.';

const seeded = { seed: 2027 };

describe('money', () => {
  it.each([
    ['28,50', 2850],
    ['28.5', 2850],
    [' 28,50 € ', 2850],
    ['28€50', 2850],
    ['28 euros', 2800],
    ['0', 0],
    [',5', 50],
    ['1\u202f200,00\u00a0€', 120_000],
    ['1.200,50', 120_050],
  ])('reads %j', (typed, cents) => expect(parseEuros(typed)).toBe(cents));

  it.each(['', '€', '-5', 'gratuit', '28,505', '1.200', '1e3', '28,5,0'])('refuses %j', (typed) =>
    expect(parseEuros(typed)).toBeNull(),
  );

  it('writes cents only when there are some', () => {
    expect(formatEuros(3490)).toBe('34,90\u00a0€');
    expect(formatEuros(120_000)).toBe('1\u202f200\u00a0€');
  });

  it('writes amounts and numbers as Intl does', () => {
    fc.assert(
      fc.property(fc.integer(), (cents) => {
        const minimumFractionDigits = cents % 100 === 0 ? 0 : 2;
        const euros = { style: 'currency', currency: 'EUR', minimumFractionDigits } as const;
        expect(formatEuros(cents)).toBe((cents / 100).toLocaleString('fr-FR', euros));
        for (const value of [cents, cents * 10, cents / 100]) {
          expect(formatNumber(value)).toBe(value.toLocaleString('fr-FR'));
        }
      }),
      seeded,
    );
  });

  it('reads back whatever it writes', () => {
    fc.assert(
      fc.property(fc.nat(100_000_000), (cents) => {
        expect(parseEuros(formatEuros(cents))).toBe(cents);
        expect(parseEuros(formatEurosForInput(cents))).toBe(cents);
      }),
      seeded,
    );
  });
});

describe('durations', () => {
  it.each([
    ['45', 45],
    ['45 min', 45],
    ['45mn', 45],
    ['1h30', 90],
    ['1 h 30', 90],
    ['1H30 min', 90],
    ['1:30', 90],
    ['2 heures', 120],
    ['1,5 h', 90],
  ])('reads %j', (typed, minutes) => expect(parseDuration(typed)).toBe(minutes));

  it.each(['', 'longtemps', '-30', '1h75', '1,5', 'h30'])('refuses %j', (typed) =>
    expect(parseDuration(typed)).toBeNull(),
  );

  it('reads back whatever it writes', () => {
    fc.assert(
      fc.property(fc.nat(1440), (minutes) => parseDuration(formatDuration(minutes)) === minutes),
      seeded,
    );
  });
});
