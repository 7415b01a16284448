import { Raw } from 'typeorm';

/** Until its deposit is paid, a booking is in none of the establishment's lists and figures. */
export function notUnpaid(depositColumn: string): string {
  return `coalesce(${depositColumn} ->> 'outcome', '') NOT IN ('awaited', 'void')`;
}

export const NOT_UNPAID = { deposit: Raw(notUnpaid) };
