import type { ReleaseHealth } from '@belle-heure/contracts';

/** 99 % confidence, since the question is asked again at each failure. */
const Z = 2.58;
const MARGIN = 0.03;

type Sample = Pick<ReleaseHealth, 'visitors' | 'failures'>;

/** The lowest failure rate that the sample makes plausible: Wilson's bound. */
function lowestRate({ visitors, failures }: Sample): number {
  const spread = Z * Math.sqrt((failures * (visitors - failures)) / visitors + Z ** 2 / 4);
  return (failures + Z ** 2 / 2 - spread) / (visitors + Z ** 2);
}

export function failsClearlyMore(canary: Sample, stable: Sample, minVisitors: number): boolean {
  if (canary.visitors < minVisitors) return false;
  return lowestRate(canary) > stable.failures / Math.max(1, stable.visitors) + MARGIN;
}
