import type { ActivityPeriod } from '../booking/overview-periods';

export const STATISTICS_PERIODS = [
  'last_7_days',
  'last_30_days',
  'last_12_months',
] as const satisfies ActivityPeriod[];
export type StatisticsPeriod = (typeof STATISTICS_PERIODS)[number];
