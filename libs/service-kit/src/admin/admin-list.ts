import {
  MAX_COUNTED_ROWS,
  MAX_EXPORTED_ROWS,
  type AdminPage,
  type Paging,
} from '@belle-heure/contracts';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';
import { pageWindow, toPage } from '../database/paging';
import { ApiError } from '../process';

const BATCH_SIZE = 1000;

/**
 * A list of the console. Rows are chosen by id first and described afterwards, so that joins cost
 * the same on a table of any size.
 */
export interface AdminList<Item extends { id: string }> {
  /** The filtered table, which has an `id`, with no order and no join that it can do without. */
  rows: SelectQueryBuilder<ObjectLiteral>;
  /** An SQL expression, which an index on it and `id` should serve. */
  orderBy: string;
  direction: 'asc' | 'desc';
  /** In any order. */
  describe(ids: string[]): Promise<Item[]>;
}

type AnyList = AdminList<{ id: string }>;

function idsOf({ rows }: AnyList): SelectQueryBuilder<ObjectLiteral> {
  return rows.clone().select(`${rows.alias}.id`, 'id');
}

async function sortedIds(list: AnyList, skip: number, take: number): Promise<string[]> {
  const order = list.direction === 'asc' ? 'ASC' : 'DESC';
  const found = await idsOf(list)
    .orderBy(list.orderBy, order)
    .addOrderBy(`${list.rows.alias}.id`, order)
    .offset(skip)
    .limit(take)
    .getRawMany<{ id: string }>();
  return found.map(({ id }) => id);
}

async function itemsOf<Item extends { id: string }>(
  list: AdminList<Item>,
  ids: string[],
): Promise<Item[]> {
  if (ids.length === 0) return [];
  const byId = new Map((await list.describe(ids)).map((item) => [item.id, item]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

/** Counting reads every row, so it stops at a limit, past which the planner's figure serves. */
async function countOf(list: AnyList): Promise<{ total: number; approximate: boolean }> {
  const { dataSource } = list.rows;
  const [sql, parameters] = idsOf(list).getQueryAndParameters();
  const [{ total }] = await dataSource.query<[{ total: number }]>(
    `SELECT count(*)::int AS total FROM (${sql} LIMIT ${MAX_COUNTED_ROWS + 1}) counted`,
    parameters,
  );
  if (total <= MAX_COUNTED_ROWS) return { total, approximate: false };
  type Explained = [{ 'QUERY PLAN': [{ Plan: { 'Plan Rows': number } }] }];
  const [plan] = await dataSource.query<Explained>(`EXPLAIN (FORMAT JSON) ${sql}`, parameters);
  return { total: Math.max(total, plan['QUERY PLAN'][0].Plan['Plan Rows']), approximate: true };
}

/** A search reads all its matches to sort them, so it counts them on the way. Null if too many. */
async function searchOnce(
  list: AnyList,
  skip: number,
  take: number,
): Promise<{ ids: string[]; total: number } | null> {
  const [sql, parameters] = idsOf(list).addSelect(list.orderBy, 'rank').getQueryAndParameters();
  const [found] = await list.rows.dataSource.query<[{ ids: string[]; total: number }]>(
    `WITH found AS MATERIALIZED (${sql} LIMIT ${MAX_COUNTED_ROWS + 1})
     SELECT (SELECT count(*)::int FROM found) AS total, ARRAY(
       SELECT id FROM found ORDER BY rank ${list.direction}, id ${list.direction}
       OFFSET ${skip} LIMIT ${take}) AS ids`,
    parameters,
  );
  return found.total <= MAX_COUNTED_ROWS ? found : null;
}

export async function adminPage<Item extends { id: string }>(
  list: AdminList<Item>,
  paging: Paging & { search?: string },
): Promise<AdminPage<Item>> {
  const { skip, take } = pageWindow(paging);
  const found = paging.search ? await searchOnce(list, skip, take) : null;
  if (found) {
    return { ...toPage(await itemsOf(list, found.ids), found.total, paging), approximate: false };
  }
  const [ids, { total, approximate }] = await Promise.all([
    sortedIds(list, skip, take),
    countOf(list),
  ]);
  return { ...toPage(await itemsOf(list, ids), total, paging), approximate };
}

/** The whole list, read a batch at a time as it is consumed, with no transaction left open. */
export async function adminItems<Item extends { id: string }>(
  list: AdminList<Item>,
): Promise<{ count: number; items: AsyncIterable<Item> }> {
  const ids = await sortedIds(list, 0, MAX_EXPORTED_ROWS + 1);
  if (ids.length > MAX_EXPORTED_ROWS) {
    const limit = MAX_EXPORTED_ROWS.toLocaleString('fr-FR');
    const message = `Un export est limité à ${limit} lignes. Affinez la recherche ou les filtres.`;
    throw new ApiError(422, 'export_too_large', message);
  }
  async function* items(): AsyncGenerator<Item> {
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      yield* await itemsOf(list, ids.slice(start, start + BATCH_SIZE));
    }
  }
  return { count: ids.length, items: items() };
}
