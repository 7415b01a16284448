import type Stripe from 'stripe';
import { z } from 'zod';
import type { Kind, Records } from '../account/records';
import { endpoint, type Endpoint } from './endpoint';
import { parseParams } from './form';
import { integer, someOf, text } from './params';
import { noSuch } from './stripe-error';

const paging = z.looseObject({
  limit: integer.pipe(z.number().min(1).max(100)).default(10),
  starting_after: text.optional(),
  ending_before: text.optional(),
  created: someOf({ gt: integer, gte: integer, lt: integer, lte: integer }).default({}),
});

export const listShape = <T>(url: string, data: T[], more = false): Stripe.ApiList<T> => ({
  object: 'list',
  data,
  has_more: more,
  url,
});

/** True when the filter is not given, or is the value. */
export const fits = (filter: unknown, value: unknown): boolean =>
  filter === undefined || filter === value;

type Listed = { [K in Kind]: Records[K] extends { created: number } ? K : never }[Kind];

/** Newest first. A cursor keeps its place even if its record no longer passes the filter. */
export function listing<K extends Listed, Filters>(
  path: string,
  kind: K,
  filters: z.ZodType<Filters>,
  passes: (record: Records[K], filters: Filters) => boolean,
): Endpoint {
  const schema = paging.transform(({ limit, starting_after, ending_before, created, ...rest }) => ({
    page: { limit, starting_after, ending_before, created },
    wanted: parseParams(filters, rest),
  }));
  return endpoint(`GET /v1/${path}`, schema, ({ store }, { page, wanted }) => {
    const cursors = [page.starting_after, page.ending_before];
    const all = store
      .all(kind)
      .filter((record) => passes(record, wanted) || cursors.includes(record.id))
      .reverse()
      .sort((a, b) => b.created - a.created);
    const indexOf = (param: 'starting_after' | 'ending_before'): number | undefined => {
      const cursor = page[param];
      if (cursor === undefined) return undefined;
      const index = all.findIndex(({ id }) => id === cursor);
      if (index < 0) throw noSuch(kind, cursor, param);
      return index;
    };
    const { gt = -1, gte = 0, lt = Infinity, lte = Infinity } = page.created;
    const found = all
      .slice((indexOf('starting_after') ?? -1) + 1, indexOf('ending_before'))
      .filter(({ created }) => created > gt && created >= gte && created < lt && created <= lte);
    const data = page.ending_before ? found.slice(-page.limit) : found.slice(0, page.limit);
    return listShape(`/v1/${path}`, data, found.length > data.length);
  });
}
