import { isDeepStrictEqual } from 'node:util';
import type { Direction, Schema } from '../schema';
import { alternativesOf, isMeantFor, isOpen, nameOf } from './alternatives';
import { admits, brokenLimits } from './limits';

type Side = Schema | boolean | undefined;

const OPPOSITE = { in: 'out', out: 'in' } as const;

/**
 * What breaks for someone who was written against `before`, as lines that start with `path`.
 * Whatever the writer may send, the reader must accept, and no member may go.
 */
export function compareSchemas(
  before: Side,
  after: Side,
  direction: Direction,
  path: string,
): string[] {
  if (isDeepStrictEqual(before, after)) return [];
  const [reader, writer] = direction === 'in' ? [after, before] : [before, after];
  const readable = alternativesOf(reader);
  const breaks = alternativesOf(writer).flatMap((written) => {
    const attempts = readable
      .filter((read) => isMeantFor(read, written))
      .flatMap((read) => {
        if ('const' in written) return 'const' in read || admits(read, written.const) ? [[]] : [];
        const [was, is] = direction === 'in' ? [written, read] : [read, written];
        return [compareAlike(was, is, direction, path)];
      });
    const [closest] = attempts.sort((a, b) => a.length - b.length);
    if (closest) return closest;
    if (direction === 'in') return `${path}: no longer accepts ${nameOf(written)}`;
    return isOpen(before) && isAnotherOf(readable, written)
      ? []
      : `${path}: may now be ${nameOf(written)}`;
  });
  const lost = isOpen(before) ? lostChoices(before, after, path) : [];
  return [...new Set([...breaks, ...lost, ...changedDefault(before, after, path)])];
}

/** In an open list, renaming a value would otherwise pass for adding one. */
function lostChoices(before: Side, after: Side, path: string): string[] {
  const kept = alternativesOf(after);
  return alternativesOf(before)
    .filter((was) => was.type !== 'null' && !kept.some((is) => isMeantFor(is, was)))
    .map((was) => `${path}: ${nameOf(was)} was removed`);
}

/** An open list may gain values of its own type, but not become nullable. */
function isAnotherOf(known: Schema[], written: Schema): boolean {
  return known.some(({ type }) => type === written.type);
}

function changedDefault(before: Side, after: Side, path: string): string[] {
  const [was, is] = [before, after].map((side) =>
    typeof side === 'object' ? JSON.stringify(side.default) : undefined,
  );
  return was && was !== is ? [`${path}: default went from ${was} to ${is ?? 'none'}`] : [];
}

function compareAlike(before: Schema, after: Schema, direction: Direction, path: string): string[] {
  const limits = brokenLimits(before, after, direction).map((limit) => `${path}: ${limit}`);
  if ((direction === 'in' ? after : before).type === undefined) return limits;
  const inner = (key: 'items' | 'additionalProperties' | 'propertyNames' | 'result', at: string) =>
    compareSchemas(before[key], after[key], direction, path + at);
  return [
    ...limits,
    ...compareMembers(before, after, direction, path),
    ...inner('items', '[]'),
    ...inner('additionalProperties', '.*'),
    ...inner('propertyNames', '.(keys)'),
    ...inner('result', '.(result)'),
    ...compareSchemas(before.parameters, after.parameters, OPPOSITE[direction], `${path}()`),
  ];
}

function membersOf({ properties = {}, required = [] }: Schema): Map<string, Schema> {
  return new Map([...required.map((name) => [name, {}] as const), ...Object.entries(properties)]);
}

function compareMembers(
  before: Schema,
  after: Schema,
  direction: Direction,
  path: string,
): string[] {
  const [old, current] = [membersOf(before), membersOf(after)];
  return [...new Set([...old.keys(), ...current.keys()])].flatMap((name) => {
    const at = `${path}.${name}`;
    const [wasRequired, isRequired] = [before, after].map((it) => it.required?.includes(name));
    if (!current.has(name)) return `${at}: was removed`;
    if (!old.has(name)) {
      if (direction === 'in') return isRequired ? `${at}: is new and required` : [];
      return before.additionalProperties === false ? `${at}: is new in a closed object` : [];
    }
    return [
      ...(direction === 'in' && isRequired && !wasRequired ? [`${at}: is now required`] : []),
      ...(direction === 'out' && wasRequired && !isRequired ? [`${at}: is now optional`] : []),
      ...compareSchemas(old.get(name), current.get(name), direction, at),
    ];
  });
}
