import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { piecesOf, whereFound } from '../database/search-pieces';

/** `foldText` in SQL, for Latin letters. Punctuation stays, since no piece of a search has any. */
export function foldedSql(text: string): string {
  const bare = `regexp_replace(normalize(${text}, NFKD), '[\\u0300-\\u036f]', '', 'g')`;
  return `replace(replace(lower(translate(${bare}, 'ŒÆ', 'œæ')), 'œ', 'oe'), 'æ', 'ae')`;
}

/** For a migration: a `search_name` column, which a trigger keeps as the row's `name`, folded. */
export function addSearchName(schema: string, table: string, name: string): string {
  return `
    ALTER TABLE ${schema}.${table} ADD search_name text;
    CREATE FUNCTION ${schema}.fold_${table}_name() RETURNS trigger LANGUAGE plpgsql AS $$
      BEGIN NEW.search_name := ${foldedSql(`NEW.${name}`)}; RETURN NEW; END $$;
    CREATE TRIGGER fold_name BEFORE INSERT OR UPDATE ON ${schema}.${table}
      FOR EACH ROW EXECUTE FUNCTION ${schema}.fold_${table}_name();
    UPDATE ${schema}.${table} SET search_name = NULL;
    CREATE INDEX ${table}_search_idx ON ${schema}.${table}
      USING gin (search_name public.gin_trgm_ops);`;
}

/** How an entity declares that column, which it never reads or writes. */
export const SEARCH_NAME = { nullable: true, select: false, insert: false, update: false };

/**
 * Like `whereFound` on `search_text`, but a piece may be in the `search_name` of the row's
 * establishment instead. Names are read as they now stand, so renaming one rewrites none of its rows.
 */
export async function whereFoundWithEstablishment(
  rows: SelectQueryBuilder<ObjectLiteral>,
  establishmentsTable: string,
  search = '',
): Promise<void> {
  const patterns = [...new Set(piecesOf(search))].map((piece) => `%${piece}%`);
  if (patterns.length === 0) return void whereFound(rows, 'search_text', search);
  const lists = patterns.map(
    (_, index) =>
      `ARRAY(SELECT id FROM ${establishmentsTable} WHERE search_name LIKE $${index + 1}) AS "${index}"`,
  );
  const [named] = await rows.dataSource.query<[Record<number, string[]>]>(
    `SELECT ${lists.join(', ')}`,
    patterns,
  );
  Object.values(named).forEach((ids, index) => {
    const inName = ids.length > 0 ? ` OR provider_id = ANY (:named${index})` : '';
    rows.andWhere(`(search_text LIKE :piece${index}${inName})`, {
      [`piece${index}`]: patterns[index],
      [`named${index}`]: ids,
    });
  });
}
