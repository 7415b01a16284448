import type { EntityManager } from 'typeorm';
import { isTypoOf, synonymsOf, wordsOf } from './words';

const MAX_WORDS = 12;

interface Lookup {
  word: string;
  /** Null for a word that some listing uses. */
  lookalikes: string[] | null;
}

/**
 * A `to_tsquery` text that wants every meaningful word, or a synonym. A word that no listing uses
 * may also be unfinished, or a typo. It is empty, and matches nothing, if the text has no such word.
 */
export async function textQuery(manager: EntityManager, text: string): Promise<string> {
  const lookups = await manager.query<Lookup[]>(
    `SELECT typed AS word,
       CASE WHEN NOT EXISTS (SELECT FROM catalogue.search_word WHERE word = typed) THEN ARRAY(
         SELECT word FROM catalogue.search_word
         WHERE word OPERATOR(public.%) typed OR word ^@ left(typed, 2) AND length(word) = length(typed)
         ORDER BY public.similarity(word, typed) DESC, word LIMIT 20
       ) END AS lookalikes
     FROM unnest($1::text[]) AS typed
     WHERE ts_lexize('french_stem', typed) <> '{}'`,
    [[...new Set(wordsOf(text))].slice(0, MAX_WORDS)],
  );
  const terms = lookups.map(({ word, lookalikes }) => {
    const mended = lookalikes?.filter((known) => isTypoOf(word, known)) ?? [];
    const unfinished = lookalikes && word.length > 2 ? [`${word}:*`] : [];
    // Synonyms count in a title or a category only: `mèche` in a salon's name is no `balayage`.
    const synonyms = [word, ...mended].flatMap(synonymsOf).map((synonym) => `${synonym}:AB`);
    return [...new Set([word, ...mended, ...synonyms, ...unfinished])].join(' | ');
  });
  return terms.map((term) => `(${term})`).join(' & ');
}
