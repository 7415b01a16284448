import fc from 'fast-check';
import {
  clearable,
  emailSchema,
  instantSchema,
  line,
  paragraphs,
  phoneSchema,
  webAddressSchema,
} from '..';

it('tidies typed text once and for all, and lets nothing through that PostgreSQL cannot store', () => {
  const unit = fc.oneof(
    fc.constantFrom(' ', '\r\n', '\t', '\u00a0', 'e\u0301', '\u0000', '\ud83d'),
    fc.string({ unit: 'grapheme', maxLength: 3 }),
  );
  fc.assert(
    fc.property(
      fc.constantFrom(line(500), paragraphs(500)),
      fc.string({ unit }),
      (field, typed) => {
        const { success, data } = field.safeParse(typed);
        if (!success) return expect(typed).toMatch(/[\p{Cc}\p{Cs}]/u);
        expect(data.includes('\u0000') || !data.isWellFormed()).toBe(false);
        expect(field.parse(data)).toBe(data);
      },
    ),
    { seed: 2027, numRuns: 300 },
  );
});

it('reads an address pasted with capitals and spaces', () => {
  expect(emailSchema.parse(' Zoe@Test.Example\u00a0')).toBe('zoe@test.example');
});

it.each([
  ['2027-03-10T10:00:00Z', true],
  ['2027-03-10T10:00:00.123456789-12:00', true],
  ['2027-03-10T10:00:00+14:00', true],
  ['2027-03-10T10:00:00+16:00', false],
  [`2027-03-10T10:00:00.${'9'.repeat(400)}Z`, false],
])('accepts an instant only as PostgreSQL would (%#)', (instant, accepted) => {
  expect(instantSchema.safeParse(instant).success).toBe(accepted);
});

it('clears a blank optional field, and keeps the field’s own message otherwise', () => {
  const phone = clearable(phoneSchema);
  expect([null, '', '  '].map((blank) => phone.parse(blank))).toEqual([null, null, null]);
  expect(phone.safeParse('06').error.issues[0].message).toContain('numéro de téléphone valide');
});

it.each([
  'javascript:alert(1)',
  'data:text/html,a.b',
  'https://me:pw@a.example',
  'salon',
  'a b.fr',
])('refuses %j as a web address', (typed) =>
  expect(webAddressSchema.safeParse(typed).success).toBe(false),
);

it('reads any text as a web address that it would read again unchanged, or refuses it', () => {
  const unit = fc.oneof(
    fc.constantFrom('salon.fr', '/', '//', ':', '@', '?', '#', '%', '[', 'é'.repeat(90), '\u0000'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const start = fc.constantFrom('', 'https://', 'https://:a@', 'salon.fr/', 'javascript:');
  fc.assert(
    fc.property(start, fc.string({ unit }), (scheme, rest) => {
      const { data } = webAddressSchema.safeParse(scheme + rest);
      if (data === undefined) return;
      expect(data).toMatch(/^https?:\/\/[^/@]+\/[ -~]*$/);
      expect(webAddressSchema.parse(data)).toBe(data);
    }),
    { seed: 2027, numRuns: 500 },
  );
});
