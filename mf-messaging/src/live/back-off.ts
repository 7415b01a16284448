const FIRST_MS = 500;
export const LONGEST_MS = 15_000;

/** Doubles with each failure. `chance`, from 0 to 1, keeps every tab from returning at once. */
export function backOffMs(failures: number, chance: number): number {
  return (Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) * (1 + chance)) / 2;
}
