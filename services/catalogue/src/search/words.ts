import { foldText } from '@belle-heure/locale';
import { distance } from 'fastest-levenshtein';

const MAX_WORD_LENGTH = 40;

/**
 * The words of a text, the same for documents and queries: letters and digits only, so they are
 * safe in a text-search query. `-ée` becomes `-e`, which the stemmer cannot see once accents are gone.
 */
export function wordsOf(text: string): string[] {
  return foldText(text)
    .split(' ')
    .map((word) => word.replace(/(?<=...)ees?$/, 'e'))
    .filter((word) => word.length > 1 && word.length <= MAX_WORD_LENGTH);
}

const SYNONYMS = [
  ['coiffure', 'coiffeur', 'coiffeuse'],
  ['manucure', 'ongle', 'onglerie'],
  ['barbier', 'barber'],
  ['coloration', 'couleur'],
  ['balayage', 'meche'],
  ['massage', 'modelage'],
  ['institut', 'estheticienne', 'esthetique'],
  ['maquillage', 'maquilleuse', 'makeup'],
  ['enfant', 'jeune'],
  ['epilation', 'epiler'],
  ['pedicure', 'pied'],
  ['visage', 'skincare'],
];

/** Whether two words are as close as a slip of the finger: one edit, or two in a long word. */
export function isTypoOf(typed: string, word: string): boolean {
  if (typed.length < 5) return false;
  const swapped = (at: number): string =>
    typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return (
    distance(typed, word) <= (typed.length < 9 ? 1 : 2) ||
    Array.from(typed, (_, at) => swapped(at)).includes(word)
  );
}

/** The trade's words for the same thing. */
export function synonymsOf(word: string): string[] {
  const singular = word.replace(/s$/, '');
  const group = SYNONYMS.find((words) => words.includes(singular));
  // Short words are too near one another: `barbe` is not a mistyped `barber`.
  const mistyped = (): string[] | undefined =>
    SYNONYMS.find((words) => words.some((known) => known.length > 6 && isTypoOf(singular, known)));
  return group ?? (word.length > 6 ? mistyped() : undefined) ?? [];
}
