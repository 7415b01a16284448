import { parseDuration } from '@belle-heure/locale';

const BARE_NUMBER = /^\d{1,4}([.,]\d+)?$/;

/**
 * Minutes from what people type, and from what programs write: `00:45:00`, `PT45M`, a fraction of
 * a day; or null. A bare `1,30` could be 78 or 90 minutes, so it needs a heading that says hours.
 */
export function parseMinutes(
  text: string,
  bareUnit: 'minutes' | 'hours' = 'minutes',
): number | null {
  if (BARE_NUMBER.test(text)) {
    const value = Number(text.replace(',', '.'));
    if (bareUnit === 'hours') return Math.round(value * 60);
    if (Number.isInteger(value)) return value;
    return value < 0.5 && /\d{4}$/.test(text) ? Math.round(value * 1440) : null;
  }
  return parseDuration(
    text.replace(/^PT|(?<=:\d\d):\d\d$|['’′]$/gi, '').replace(/h(ours?|rs?)/i, 'h'),
  );
}
