import fc from 'fast-check';
import { z } from 'zod';
import { jsonSchemaOf } from '../describe/json-schema';
import { comparePromises } from './compare-promises';

const breaks = (way, before, after) =>
  comparePromises({ [way]: { x: jsonSchemaOf(before) } }, { [way]: { x: jsonSchemaOf(after) } });

const text = z.string();
const item = z.object({ a: text });
const kind = (name, members = {}) => z.object({ kind: z.literal(name), ...members });
const kinds = (first, ...others) => z.discriminatedUnion('kind', [first, ...others]);
const open = (...values) => z.enum(values).meta({ 'x-open': true });

/** The change, then what it breaks in a request and in a reply. An event suffers both. */
// prettier-ignore
const CHANGES: [string, z.ZodType, z.ZodType, string | null, string | null][] = [
  ['a new optional member', item, item.extend({ b: text.optional() }), null, null],
  ['a new member with a default', item, item.extend({ b: text.default('') }), null, null],
  ['a new description', text, text.describe('Plain'), null, null],
  ['values in another order', z.enum(['a', 'b']), z.enum(['b', 'a']), null, null],
  ['a bound spelt otherwise', z.int().positive(), z.int().min(1), null, null],
  ['a new required member', item, item.extend({ b: text }), 'x.b: is new and required', null],
  ['a lost member', item, z.object({}), 'x.a: was removed', 'x.a: was removed'],
  ['a lost optional member', item.partial(), z.object({}), 'x.a: was removed', 'x.a: was removed'],
  ['a member made optional', item, item.partial(), null, 'x.a: is now optional'],
  ['a member made required', item.partial(), item, 'x.a: is now required', null],
  ['a value made nullable', text, text.nullable(), null, 'x: may now be null'],
  ['a value no longer nullable', text.nullable(), text, 'x: no longer accepts null', null],
  ['another type', text, z.number(), 'x: no longer accepts any string', 'x: may now be any number'],
  ['decimals', z.int().min(0).max(9), z.number().min(0).max(9), null, 'x: may now be any number'],
  ['one more value', z.enum(['a']), z.enum(['a', 'b']), null, 'x: may now be "b"'],
  ['one value less', z.enum(['a', 'b']), z.enum(['a']), 'x: no longer accepts "b"', null],
  ['any text for a list', z.enum(['ab']), text.max(2), null, 'x: may now be any string'],
  ['a lower ceiling', text.max(9), text.max(5), 'x: maxLength went from 9 to 5', null],
  ['a higher ceiling', text.max(5), text.max(9), null, 'x: maxLength went from 5 to 9'],
  ['a first floor', text, text.min(1), 'x: minLength went from none to 1', null],
  ['a first pattern', text, text.regex(/^a/), 'x: pattern went from none to "^a"', null],
  ['a closed object', item, item.strict(), 'x.*: no longer accepts anything', null],
  ['another default', text.default('a'), text.default('b'), 'x: default went from "a" to "b"', 'x: default went from "a" to "b"'],
  ['a change deep down', z.array(item.nullable()), z.array(item.partial().nullable()), null, 'x[].a: is now optional'],
  ['a change in a record', z.record(text, text), z.record(text, text.nullable()), null, 'x.*: may now be null'],
  ['one more kind', kinds(kind('a')), kinds(kind('b'), kind('a')), null, 'x: may now be { kind: "b" }'],
  ['a change in one kind', kinds(kind('a'), kind('b', { c: text })), kinds(kind('a'), kind('b')), 'x.c: was removed', 'x.c: was removed'],
];

describe.each(CHANGES)('%s', (_, before, after, inRequest, inReply) => {
  const listed = (...lines) => [...new Set(lines.filter(Boolean))];

  it('is judged by the way that it travels', () => {
    expect(breaks('in', before, after)).toEqual(listed(inRequest));
    expect(breaks('out', before, after)).toEqual(listed(inReply));
    expect(breaks('both', before, after)).toEqual(listed(inRequest, inReply));
  });
});

describe('a list that was declared open', () => {
  it('may gain a value', () => {
    expect(breaks('out', open('a'), open('a', 'b'))).toEqual([]);
  });

  it('may not rename one, nor become nullable', () => {
    expect(breaks('out', open('a'), open('b'))).toEqual(['x: "a" was removed']);
    expect(breaks('out', open('a'), open('a').nullable())).toEqual(['x: may now be null']);
  });

  it('must have been so before the change', () => {
    expect(breaks('out', z.enum(['a']), open('a', 'b'))).toEqual(['x: may now be "b"']);
  });
});

it('never passes a change after which zod refuses what the other side may send', () => {
  const leaves = [text, text.max(1), text.min(2), z.enum(['a']), z.enum(['a', 'bb']), z.boolean()];
  const leaf = fc.constantFrom<z.ZodType>(...leaves, z.int(), z.int().min(1), z.number().max(1));
  const wraps = [(s) => s, (s) => s.nullable(), (s) => s.optional(), (s) => z.array(s)];
  const member = fc.tuple(leaf, fc.constantFrom(...wraps)).map(([it, wrap]) => wrap(it));
  const plain = [undefined, null, true, '', 'a', 'bb', 0, 0.5, 2];
  const values = [...plain, ...plain.slice(1).map((value) => [value])].map((a) => ({ a }));
  let passed = 0;
  fc.assert(
    fc.property(member, member, fc.constantFrom('in', 'out'), (was, is, way) => {
      const [before, after] = [z.object({ a: was }), z.object({ a: is })];
      if (breaks(way, before, after).length > 0) return;
      passed += 1;
      const [writer, reader] = way === 'in' ? [before, after] : [after, before];
      const sent = values.filter((value) => writer.safeParse(value).success);
      expect(sent.filter((value) => !reader.safeParse(value).success)).toEqual([]);
    }),
    { seed: 7, numRuns: 600 },
  );
  expect(passed).toBeGreaterThan(30);
});
