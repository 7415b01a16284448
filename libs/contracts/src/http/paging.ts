import { z } from 'zod';

export const MAX_PAGE = 10_000;
export const MAX_PAGE_SIZE = 100;

function positiveCount(max: number): z.ZodCoercedNumber<number | string> {
  const error = `Un nombre entier entre 1 et ${max} est attendu.`;
  return z.coerce.number<number | string>(error).int(error).min(1, error).max(max, error);
}

type Count = z.ZodDefault<z.ZodCoercedNumber<number | string>>;

/** The query fields of a list. */
export function paging(defaultPageSize: number): { page: Count; pageSize: Count } {
  return {
    page: positiveCount(MAX_PAGE).default(1),
    pageSize: positiveCount(MAX_PAGE_SIZE).default(defaultPageSize),
  };
}

export interface Paging {
  page: number;
  pageSize: number;
}

export interface Page<Item> extends Paging {
  items: Item[];
  total: number;
}

export function pageOf<Item>(item: z.ZodType<Item>): z.ZodType<Page<Item>> {
  return z.object({ items: z.array(item), total: z.int(), page: z.int(), pageSize: z.int() });
}
