import { emailSchema } from '@belle-heure/contracts';
import { parsePhone } from '@belle-heure/locale';

/** A spreadsheet has shown the number as `6,12E+08`, and saved that. */
export const SHORTENED_NUMBER = /^\d[.,]\d+e\+?\d+$/i;

/** The phones of one cell, each as written. Google Contacts joins them with `:::`. */
export function splitPhones(cell: string): string[] {
  const whole = /^[\d.,e+]+$/i.test(cell) && !/\d{9},\d{9}/.test(cell);
  if (whole || /^\d\d(\/\d\d){4}$/.test(cell)) return [cell];
  return cell
    .split(/:::|[;,|/\n]| ou | - (?=[+0]\d[\d .]{8})/)
    .map((part) => part.trim())
    .filter(Boolean);
}

/** E.164, even after a spreadsheet has taken it for a number and dropped its `0` or `+`; or null. */
export function readPhone(text: string): string | null {
  const bare = text
    .replace(/^(\d{9,15})[.,]00?$/, '$1')
    .replace(/^(\d{3}),(\d{3}),(\d{3})$/, '$1$2$3')
    .replace(/^'|^(t[ée]l|port|mob|fixe)[a-zé]*\.? ?:? ?| ?\(\p{L}[^)]*\)$/giu, '');
  return parsePhone(bare) ?? (/^[1-9]\d{10,13}$/.test(bare) ? parsePhone(`+${bare}`) : null);
}

export function splitEmails(cell: string): string[] {
  return cell
    .split(/:::|[;,|\n]| \/ /)
    .map((part) => part.trim())
    .filter(Boolean);
}

export function readEmail(text: string): string | null {
  const bare = /<([^<>]+)>$/.exec(text)?.[1] ?? text.replace(/^mailto:/i, '');
  return emailSchema.safeParse(bare).data ?? null;
}
