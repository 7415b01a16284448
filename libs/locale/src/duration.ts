/** `45 min`, `1 h`, `1 h 30`. */
export function formatDuration(minutes: number): string {
  if (minutes < 60) return `${minutes}\u00a0min`;
  const hours = `${Math.floor(minutes / 60)}\u00a0h`;
  const rest = minutes % 60;
  return rest === 0 ? hours : `${hours}\u00a0${String(rest).padStart(2, '0')}`;
}

const MINUTES = /^(\d{1,4}) ?(?:m|mn|mins?|minutes?)?\.?$/;
const HOURS_AND_MINUTES = /^(\d{1,2}) ?(?:h|heures?|:) ?(?:([0-5]?\d) ?(?:m|mn|mins?|minutes?)?)?$/;
const DECIMAL_HOURS = /^(\d{1,2}[.,]\d{1,2}) ?(?:h|heures?)$/;

/** Minutes from what people type (`45`, `45 min`, `1h30`, `1 h 30`, `1:30`, `1,5 h`), or null. */
export function parseDuration(text: string): number | null {
  const typed = text.trim().toLowerCase().replace(/\s+/g, ' ');
  const [, minutes] = MINUTES.exec(typed) ?? [];
  if (minutes !== undefined) return Number(minutes);
  const [, hours, rest = '0'] = HOURS_AND_MINUTES.exec(typed) ?? [];
  if (hours !== undefined) return Number(hours) * 60 + Number(rest);
  const [, decimal] = DECIMAL_HOURS.exec(typed) ?? [];
  return decimal === undefined ? null : Math.round(Number(decimal.replace(',', '.')) * 60);
}
