import { lookUp } from '@belle-heure/service-kit';
import { LRUCache } from 'lru-cache';
import type { EntityManager } from 'typeorm';

const MAX_REMEMBERED = 5000;

export interface Lookup {
  word: string;
  /** Null for a word that some listing uses. */
  lookalikes: string[] | null;
}

type Kind = 'meaningless' | 'known';

const KINDS = `
  SELECT typed AS word, CASE WHEN ts_lexize('french_stem', typed) = '{}' THEN 'meaningless'
    ELSE (SELECT 'known' FROM catalogue.search_word WHERE word = typed) END AS kind
  FROM unnest($1::text[]) AS typed`;

/** The words that listings use. None ever leaves, so only an unknown one is asked about again. */
export class Vocabulary {
  private readonly kinds = new LRUCache<string, Kind>({ max: MAX_REMEMBERED });

  constructor(private readonly manager: EntityManager) {}

  /** Each meaningful word, in the order given. */
  async read(words: string[]): Promise<Lookup[]> {
    const remembered = words.map((word) => ({ word, kind: this.kinds.get(word) ?? null }));
    const sorted = remembered.every(({ kind }) => kind)
      ? remembered
      : await lookUp<(typeof remembered)[number]>(this.manager, KINDS, [words]);
    const lookups: Lookup[] = [];
    for (const { word, kind } of sorted) {
      if (kind) this.kinds.set(word, kind);
      if (kind === 'meaningless') continue;
      lookups.push({ word, lookalikes: kind ? null : await this.lookalikesOf(word) });
    }
    return lookups;
  }

  /** Planned each time: only when it knows the word does the planner see that the indexes serve. */
  private async lookalikesOf(typed: string): Promise<string[]> {
    const rows = await this.manager.query<{ word: string }[]>(
      `SELECT word FROM (
         SELECT word FROM catalogue.search_word WHERE word OPERATOR(public.%) $1 UNION
         SELECT word FROM catalogue.search_word WHERE word ^@ $2 AND length(word) = length($1)
       ) AS near ORDER BY public.similarity(word, $1) DESC, word LIMIT 20`,
      [typed, typed.slice(0, 2)],
    );
    return rows.map(({ word }) => word);
  }
}
