import type { DynamicPricing } from '@belle-heure/contracts';
import { HOUR_MS } from './ranges';

export interface Priced {
  listPriceCents: number;
  dynamicPricing?: DynamicPricing;
}

/** What one service costs in a visit that starts at `start`, to the nearest cent. */
export function priceAt(
  { listPriceCents, dynamicPricing: rule }: Priced,
  start: number,
  now: Date,
): number {
  const lastMinute = rule?.enabled && start - now.getTime() <= rule.minHoursBefore * HOUR_MS;
  const percentage = lastMinute ? rule.discountPercentage : 0;
  return Math.round((listPriceCents * (100 - percentage)) / 100);
}

export function totalAt(services: Priced[], start: number, now: Date): number {
  return services.reduce((total, service) => total + priceAt(service, start, now), 0);
}
