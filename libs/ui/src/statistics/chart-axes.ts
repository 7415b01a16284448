import { formatDay, formatMonth } from '@belle-heure/locale';
import type { Bar } from './bar-chart';

const TICKS = {
  day: { day: '2-digit', month: '2-digit', timeZone: 'UTC' },
  month: { month: 'short', timeZone: 'UTC' },
} as const;

/** The heading of a table's first column. */
export const UNIT_HEADINGS = { day: 'Jour', month: 'Mois' };

/** The names of the bar of a day, or of the month that begins on it. */
export function datedBar(unit: 'day' | 'month', from: string): Pick<Bar, 'label' | 'tick'> {
  return {
    label: unit === 'day' ? formatDay(from) : formatMonth(from),
    tick: new Date(from).toLocaleDateString('fr-FR', TICKS[unit]),
  };
}

/** A round value at or above the largest, whose half is round too. The least is 100 € in cents. */
export function axisTop(values: number[], least = 10_000): number {
  const largest = Math.max(least, ...values);
  const step = 2 * 10 ** Math.floor(Math.log10(largest / 2));
  return Math.ceil(largest / step) * step;
}
