import { plural } from './words';

/** A wait, rounded up to its largest unit: `40 secondes`, `2 minutes`, `3 heures`. */
export function formatWait(seconds: number): string {
  if (seconds < 60) return plural(Math.ceil(seconds), 'seconde');
  const minutes = Math.ceil(seconds / 60);
  return minutes > 60 ? plural(Math.ceil(minutes / 60), 'heure') : plural(minutes, 'minute');
}
