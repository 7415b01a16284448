import { formatNumber } from '@belle-heure/locale';

/** `400 m`, `2,4 km`, `18 km`. Nothing is finer than 100 m, as positions are not. */
export function formatDistance(km: number): string {
  const metres = Math.max(100, Math.round(km * 10) * 100);
  if (metres < 1000) return `${metres}\u00a0m`;
  return `${formatNumber(km < 10 ? metres / 1000 : Math.round(km))}\u00a0km`;
}
