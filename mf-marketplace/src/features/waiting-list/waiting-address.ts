// The day being asked for is in the page's address, so that it survives signing in.
import { DAY_PARTS, isDate, isId, type DayPart } from '@belle-heure/contracts';

export interface Wish {
  date: string;
  dayPart?: DayPart;
  /** Where the page itself names nobody. */
  staffId?: string;
}

export function readWish(query: URLSearchParams): Wish | undefined {
  const date = query.get('wait') ?? '';
  if (!isDate(date)) return undefined;
  const dayPart = DAY_PARTS.find((part) => part === query.get('waitPart'));
  return { date, dayPart, staffId: query.getAll('waitStaff').find(isId) };
}

/** The page's query with that wish, or with none. */
export function wishQuery(others: URLSearchParams, wish?: Wish): string {
  const query = new URLSearchParams(others);
  const parts = { wait: wish?.date, waitPart: wish?.dayPart, waitStaff: wish?.staffId };
  for (const [name, value] of Object.entries(parts)) {
    if (value) query.set(name, value);
    else query.delete(name);
  }
  const search = query.toString();
  return search && `?${search}`;
}
