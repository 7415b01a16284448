/** Each counts today. */
export const ACTIVITY_PERIODS = [
  'last_7_days',
  'last_30_days',
  'last_12_months',
  'next_30_days',
] as const;
export type ActivityPeriod = (typeof ACTIVITY_PERIODS)[number];

export const DEFAULT_ACTIVITY_PERIOD = 'last_30_days';

export const ACTIVITY_PERIOD_LABELS: Record<ActivityPeriod, string> = {
  last_7_days: '7 derniers jours',
  last_30_days: '30 derniers jours',
  last_12_months: '12 derniers mois',
  next_30_days: '30 prochains jours',
};
