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

/** A piece that is in more names than this, as "salon" is, narrows nothing down. */
const FEW_NAMES = 50;

/** The shortest piece that a trigram index can find. */
const TRIGRAM = 3;

/** By piece, the ids of the establishments that have it in their name: the first `most`, if given. */
async function namedWith(
  { dataSource }: SelectQueryBuilder<ObjectLiteral>,
  table: string,
  pieces: string[],
  most?: number,
): Promise<Map<string, string[]>> {
  if (pieces.length === 0) return new Map();
  // A LIMIT would tempt the planner to scan the table in place of the index.
  const lists = pieces.map(
    (_, index) =>
      `(ARRAY(SELECT id FROM ${table} WHERE search_name LIKE $${index + 1}))[1:${most ?? ''}] AS "${index}"`,
  );
  const [named] = await dataSource.query<[Record<number, string[]>]>(
    `SELECT ${lists.join(', ')}`,
    pieces.map((piece) => `%${piece}%`),
  );
  return new Map(pieces.map((piece, index) => [piece, named[index] ?? []]));
}

/**
 * Like `whereFound` on `search_text`, but a piece may be in the `search_name` of the row's
 * establishment instead. Names are read as they now stand, so renaming one rewrites none of its rows.
 */
export async function whereFoundWithEstablishment(
  rows: SelectQueryBuilder<ObjectLiteral>,
  table: string,
  search = '',
): Promise<void> {
  const pieces = [...new Set(piecesOf(search))];
  if (pieces.length === 0) return void whereFound(rows, 'search_text', search);
  const indexed = pieces.filter((piece) => piece.length >= TRIGRAM);
  const sampled = await namedWith(rows, table, indexed, FEW_NAMES + 1);
  const rare = new Map([...sampled].filter(([, ids]) => ids.length <= FEW_NAMES));
  // The rare pieces find the rows, and the others are checked on those rows alone.
  const named = rare.size > 0 ? rare : await namedWith(rows, table, pieces);
  pieces.forEach((piece, index) => {
    const ids = named.get(piece);
    const ways = [`search_text LIKE :piece${index}`];
    if (!ids) {
      ways.push(`(SELECT search_name FROM ${table} WHERE id = provider_id) LIKE :piece${index}`);
    } else if (ids.length > 0) ways.push(`provider_id = ANY (:named${index})`);
    rows.andWhere(`(${ways.join(' OR ')})`, {
      [`piece${index}`]: `%${piece}%`,
      [`named${index}`]: ids,
    });
  });
}
