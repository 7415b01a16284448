import { plural } from '@belle-heure/locale';

/** `noun` is the singular and the plural. */
export function countOf(
  { total, approximate }: { total: number; approximate: boolean },
  noun: readonly [string, string],
): string {
  return approximate ? `Environ ${plural(total, ...noun)}` : plural(total, ...noun);
}
