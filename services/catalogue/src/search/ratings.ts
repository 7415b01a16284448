import type { Rating } from '@belle-heure/contracts';

export function ratingOf(rated: { ratingSum: number; ratingCount: number }): Rating {
  const { ratingSum: sum, ratingCount: count } = rated;
  return { average: count === 0 ? 0 : Math.round((sum * 100) / count) / 100, count };
}
