import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { piecesOf, whereFound } from '../database/search-pieces';

/** `foldText` in SQL, for Latin letters. Punctuation stays, since no piece of a search has any. */
export function foldedSql(text: string): string {
  const bare = `regexp_replace(normalize(${text}, NFKD), '[\\u0300-\\u036f]', '', 'g')`;
  return `replace(replace(lower(translate(${bare}, 'ŒÆ', 'œæ')), 'œ', 'oe'), 'æ', 'ae')`;
}

/**
 * Like `whereFound` on `search_text`, but a piece may be in the name of the row's establishment
 * instead. Names are read as they now stand, so renaming one rewrites none of its rows.
 */
export async function whereFoundWithEstablishment(
  rows: SelectQueryBuilder<ObjectLiteral>,
  establishments: { table: string; name: string },
  search = '',
): Promise<void> {
  const pieces = piecesOf(search);
  if (pieces.length === 0) return void whereFound(rows, 'search_text', search);
  const named = await rows.dataSource.query<{ id: string; name: string }[]>(
    `WITH folded AS MATERIALIZED (
       SELECT id, ${foldedSql(establishments.name)} AS name FROM ${establishments.table})
     SELECT id, name FROM folded WHERE name LIKE ANY ($1)`,
    [pieces.map((piece) => `%${piece}%`)],
  );
  pieces.forEach((piece, index) => {
    rows.andWhere(`(search_text LIKE :piece${index} OR provider_id = ANY (:named${index}))`, {
      [`piece${index}`]: `%${piece}%`,
      [`named${index}`]: named.filter(({ name }) => name.includes(piece)).map(({ id }) => id),
    });
  });
}
