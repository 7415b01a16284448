import type { Page, Paging } from '@belle-heure/contracts';

export function pageWindow({ page, pageSize }: Paging): { skip: number; take: number } {
  return { skip: (page - 1) * pageSize, take: pageSize };
}

export function toPage<Item>(items: Item[], total: number, { page, pageSize }: Paging): Page<Item> {
  return { items, total, page, pageSize };
}

/** A list that is short by nature, in the shape of every other list. */
export function wholeList<Item>(items: Item[]): Page<Item> {
  return { items, total: items.length, page: 1, pageSize: Math.max(1, items.length) };
}
