const HOURS_AND_MINUTES =
  /^(?:pt)?(\d{1,2})(?:h(?:eures?|ours?|rs?)?|:)(?:(\d{1,2})(?::\d\d|m[a-z]*)?)?$/;
const MINUTES = /^(?:pt)?(\d{1,4})(?:[.,]0+)?(?:m|mn|mins?|minutes?|['’′])$/;
const DECIMAL = /^(\d{1,4}(?:[.,]\d+)?)(h(?:eures?|ours?|rs?)?)?$/;

/**
 * Minutes from `45`, `45 min`, `1h30`, `0:45`, `1,5 h` or a fraction of a day; or null.
 * A bare `1,30` could be 78 or 90 minutes, so it is read only under a heading that says hours.
 */
export function parseDuration(
  text: string,
  bareUnit: 'minutes' | 'hours' = 'minutes',
): number | null {
  const typed = text.toLowerCase().replace(/\s|\.$/g, '');
  const [, hours, minutes = '0'] = HOURS_AND_MINUTES.exec(typed) ?? [];
  if (hours) return Number(minutes) < 60 ? Number(hours) * 60 + Number(minutes) : null;
  const [, stated] = MINUTES.exec(typed) ?? [];
  if (stated) return Number(stated);

  const [, digits, unit] = DECIMAL.exec(typed) ?? [];
  if (!digits) return null;
  const value = Number(digits.replace(',', '.'));
  if (unit || bareUnit === 'hours') return Math.round(value * 60);
  if (Number.isInteger(value)) return value;
  return value < 0.5 && /\d{4}$/.test(digits) ? Math.round(value * 1440) : null;
}
