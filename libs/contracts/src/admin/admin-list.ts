import { z } from 'zod';
import { clearable, line, paragraphs, requiredParagraphs } from '../http/fields';
import { paging, type Page } from '../http/paging';
import { ADMIN_PAGE_SIZE, MAX_ADMIN_SEARCH_LENGTH, MAX_REASON_LENGTH } from './admin-limits';

const listFields = {
  search: line(MAX_ADMIN_SEARCH_LENGTH).optional().describe('Accents and case are ignored'),
  direction: z.enum(['asc', 'desc'], 'Sens de tri inconnu.').default('desc'),
};

type SortField<Sort extends string> = z.ZodDefault<z.ZodEnum<{ [Name in Sort]: Name }>>;

/** The query fields that a list shares with its export. The first sort is the default. */
export function adminListFields<const Sort extends string>(
  ...sorts: [Sort, ...Sort[]]
): typeof listFields & { sort: SortField<Sort> } {
  const sort = z.enum(sorts, 'Tri inconnu.');
  return { ...listFields, sort: sort.default(sorts[0] as never) };
}

export const adminPaging = paging(ADMIN_PAGE_SIZE);

export interface AdminPage<Item> extends Page<Item> {
  /** `total` is the database's estimate. */
  approximate: boolean;
}

export function adminPageOf<Item>(item: z.ZodType<Item>): z.ZodType<AdminPage<Item>> {
  return z.object({
    items: z.array(item),
    total: z.int(),
    approximate: z.boolean().describe('`total` is an estimate'),
    page: z.int(),
    pageSize: z.int(),
  });
}

/** What the route of a list's export declares, beside its path, summary and query. */
export const CSV_EXPORT = {
  method: 'GET',
  access: 'admin',
  download: 'text/csv',
  errors: { 422: ['export_too_large'] },
} as const;

export const reasonBody = z.object({
  reason: requiredParagraphs(MAX_REASON_LENGTH, 'Veuillez indiquer un motif.'),
});

export const optionalReasonBody = z.object({
  reason: clearable(paragraphs(MAX_REASON_LENGTH)).optional(),
});
