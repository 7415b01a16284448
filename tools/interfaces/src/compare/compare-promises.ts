import type { Promises } from '../schema';
import { compareSchemas } from './compare-schemas';

const DIRECTIONS = { in: ['in'], out: ['out'], both: ['in', 'out'] } as const;

export function comparePromises(before: Promises, after: Promises): string[] {
  const breaks = (['in', 'out', 'both'] as const).flatMap((way) =>
    Object.entries(before[way] ?? {}).flatMap(([name, was]) => {
      const is = after[way]?.[name];
      if (!is) return `${name}: was removed`;
      return DIRECTIONS[way].flatMap((direction) => compareSchemas(was, is, direction, name));
    }),
  );
  return [...new Set(breaks)];
}
