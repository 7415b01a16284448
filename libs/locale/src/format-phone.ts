/**
 * An E.164 number as the French write it: `06 12 34 56 78`. Foreign numbers stay as they are.
 * It needs no numbering plan, so pages that only show numbers don't download one.
 */
export function formatPhone(e164: string): string {
  const [, national] = /^\+(?:33|262|590|594|596)(\d{9})$/.exec(e164) ?? [];
  return national === undefined ? e164 : `0${national}`.replace(/\d\d(?=\d)/g, '$& ');
}
