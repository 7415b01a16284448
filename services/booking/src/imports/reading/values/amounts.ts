import { parseEuros } from '@belle-heure/locale';

const FREE = /^(gratuite?|offerte?|free)$/;
const ENGLISH_THOUSANDS = /^\d{1,3}(,\d{3})+\.\d{1,2}$/;
const THOUSANDS_OR_DECIMALS = /^[1-9]\d{0,2}[.,]\d{3}$/;
const LONG_DECIMALS = /^\d{1,7}[.,]\d{3,}$/;

const compact = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s/g, '')
    .replace(/^(€|eur)|(€|euros?|eur)?(ttc)?$/g, '');

/** `1.234` is a thousand and more to some, and little more than one to others. */
export function isAmbiguousAmount(text: string): boolean {
  return THOUSANDS_OR_DECIMALS.test(compact(text));
}

/** Cents, possibly negative; or null. */
export function parseAmount(text: string): number | null {
  const unsigned = text.replace(/^[-−]/, '');
  const typed = compact(unsigned);
  if (FREE.test(typed)) return 0;
  if (THOUSANDS_OR_DECIMALS.test(typed)) return null;
  const cents = LONG_DECIMALS.test(typed)
    ? Math.round(Number(typed.replace(',', '.')) * 100)
    : parseEuros(ENGLISH_THOUSANDS.test(typed) ? typed.replaceAll(',', '') : typed);
  return cents && unsigned !== text ? -cents : cents;
}

/** A whole number, with or without a sign, spaces or a unit: `1 250 pts`; or null. */
export function parseCount(text: string): number | null {
  const typed = text.toLowerCase().replace(/\s/g, '').replace('−', '-');
  const [, digits] = /^([+-]?\d{1,9})(?:[.,]00?)?(?:%|h|pts?|points?|visites?)?$/.exec(typed) ?? [];
  return digits === undefined ? null : Number(digits) + 0;
}
