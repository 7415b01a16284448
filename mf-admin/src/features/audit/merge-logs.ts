import { ADMIN_PAGE_SIZE, type AdminPage, type AuditEntry } from '@belle-heure/contracts';

const CURSOR = /^(2\d{3}-\d\d-\d\dT[\d:.]+Z)_([\da-f-]{36})$/;

export interface MergedLog {
  items: AuditEntry[];
  /** From this page on. */
  total: number;
  approximate: boolean;
  /** Where the next page starts. */
  next: string | null;
}

/** Sorts as the services do: by instant, then by id. */
const cursorOf = ({ at, id }: AuditEntry): string => `${at}_${id}`;

/** A page is named by the last entry before it, since a page number would mean nothing to one log. */
export function readCursor(cursor: string | null): { before?: string; beforeId?: string } {
  const [, before, beforeId] = CURSOR.exec(cursor ?? '') ?? [];
  return { before, beforeId };
}

/** One page of all the logs, from the same page of each. */
export function mergeLogs(logs: AdminPage<AuditEntry>[]): MergedLog {
  const items = logs
    .flatMap((log) => log.items)
    .sort((a, b) => (cursorOf(a) < cursorOf(b) ? 1 : -1))
    .slice(0, ADMIN_PAGE_SIZE);
  const total = logs.reduce((sum, log) => sum + log.total, 0);
  const last = items.at(-1);
  return {
    items,
    total,
    approximate: logs.some((log) => log.approximate),
    next: last && total > items.length ? cursorOf(last) : null,
  };
}
