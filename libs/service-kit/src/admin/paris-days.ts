import { ADMIN_TIME_ZONE } from '@belle-heure/contracts';
import type { ObjectLiteral, SelectQueryBuilder } from 'typeorm';

/** In SQL, the instant at which a day of the console begins. */
export function parisDayStart(date: string): string {
  return `(CAST(${date} AS timestamp) AT TIME ZONE '${ADMIN_TIME_ZONE}')`;
}

/** Keeps the rows whose instant falls on these days, both included. */
export function whereOnDays<Row extends ObjectLiteral>(
  rows: SelectQueryBuilder<Row>,
  column: string,
  { from, to }: { from?: string; to?: string },
): SelectQueryBuilder<Row> {
  if (from) rows.andWhere(`${column} >= ${parisDayStart('CAST(:from AS date)')}`, { from });
  if (to) rows.andWhere(`${column} < ${parisDayStart('CAST(:to AS date) + 1')}`, { to });
  return rows;
}
