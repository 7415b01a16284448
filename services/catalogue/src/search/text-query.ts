import type { Vocabulary } from './vocabulary';
import { isTypoOf, synonymsOf, wordsOf } from './words';

const MAX_WORDS = 12;

/**
 * A `to_tsquery` text that wants every meaningful word, or a synonym. A word that no listing uses
 * may also be unfinished, or a typo. It is empty, and matches nothing, if the text has no such word.
 */
export async function textQuery(vocabulary: Vocabulary, text: string): Promise<string> {
  const lookups = await vocabulary.read([...new Set(wordsOf(text))].slice(0, MAX_WORDS));
  const terms = lookups.map(({ word, lookalikes }) => {
    const mended = lookalikes?.filter((known) => isTypoOf(word, known)) ?? [];
    const unfinished = lookalikes && word.length > 2 ? [`${word}:*`] : [];
    // Synonyms count in a title or a category only: `mèche` in a salon's name is no `balayage`.
    const synonyms = [word, ...mended].flatMap(synonymsOf).map((synonym) => `${synonym}:AB`);
    return [...new Set([word, ...mended, ...synonyms, ...unfinished])].join(' | ');
  });
  return terms.map((term) => `(${term})`).join(' & ');
}
