import { foldText } from '@belle-heure/locale';

export interface SearchTerms {
  /** Each must be part of the name. */
  words: string[];
  /** Part of the number as it is dialled in France. */
  digits: string | null;
  /** The start of the number in E.164, when the digits may begin with a country code. */
  international: string | null;
  email: string | null;
}

const TRUNK_ZERO = /^(33|262|590|594|596)0/;

export function searchTermsOf(typed: string): SearchTerms {
  const text = typed.trim().toLowerCase();
  if (text.includes('@')) return { words: [], digits: null, international: null, email: text };
  const tokens = foldText(text.replace(/\(\s*0\s*\)/, ' '))
    .split(' ')
    .filter(Boolean);
  const isNumber = (token: string): boolean => /^\d+$/.test(token);
  const digits = tokens.filter(isNumber).join('');
  // `33` alone is two digits of a number; as a country code it would match the whole file.
  const mayHaveCode = text.includes('+') || /^00[1-9]/.test(digits) || digits.length > 4;
  const international = `+${digits.replace(/^00/, '').replace(TRUNK_ZERO, '$1')}`;
  return {
    words: tokens.filter((token) => !isNumber(token)),
    digits: digits || null,
    international: digits && mayHaveCode ? international : null,
    email: null,
  };
}
