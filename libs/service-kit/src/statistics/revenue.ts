import { ADMIN_TIME_ZONE, type RevenueSeries, type StatisticsPeriod } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import type { DataSource } from 'typeorm';
import { parisDayStart } from '../admin/paris-days';
import { bucketsOf, type Period } from './buckets';

/** Where a revenue is read, in SQL. An index should serve `at`. */
export interface RevenueSource {
  table: string;
  where: string;
  at: string;
  cents: string;
}

async function sumsOver(
  dataSource: DataSource,
  { table, where, at, cents }: RevenueSource,
  periods: Period[],
): Promise<RevenueSeries['buckets']> {
  return dataSource.query(
    `SELECT to_char(first_day, 'YYYY-MM-DD') AS "from", (
       SELECT coalesce(sum(${cents}), 0)::bigint FROM ${table}
       WHERE (${where})
         AND ${at} >= ${parisDayStart('first_day')} AND ${at} < ${parisDayStart('last_day + 1')}
     ) AS cents
     FROM unnest($1::date[], $2::date[]) AS period (first_day, last_day) ORDER BY first_day`,
    [periods.map(({ from }) => from), periods.map(({ to }) => to)],
  );
}

export async function monthRevenue(
  dataSource: DataSource,
  source: RevenueSource,
  now: Date,
): Promise<number> {
  const today = wallTimeIn(now, ADMIN_TIME_ZONE).date;
  const thisMonth = bucketsOf('last_12_months', today).buckets.slice(-1);
  const [month] = await sumsOver(dataSource, source, thisMonth);
  return month?.cents ?? 0;
}

export async function revenueSeries(
  dataSource: DataSource,
  source: RevenueSource,
  period: StatisticsPeriod,
  now: Date,
): Promise<RevenueSeries> {
  const { unit, buckets } = bucketsOf(period, wallTimeIn(now, ADMIN_TIME_ZONE).date);
  return { unit, buckets: await sumsOver(dataSource, source, buckets) };
}
