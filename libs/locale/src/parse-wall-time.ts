const SEPARATED = /^(\d{1,2})(?:(?:h|heures?|[:.,])(\d{2})?)?$/;
const RUN_TOGETHER = /^(\d{1,2})(\d{2})$/;

/** `HH:MM` from what people type (`9`, `9h`, `9 h 30`, `09:30`, `930`), up to `24:00`; or null. */
export function parseWallTime(text: string): string | null {
  const typed = text.toLowerCase().replace(/(?<!\d)\s+|\s+(?![\s\d])/g, '');
  const [, hours, minutes = '00'] = SEPARATED.exec(typed) ?? RUN_TOGETHER.exec(typed) ?? [];
  if (hours === undefined || minutes > '59') return null;
  const time = `${hours.padStart(2, '0')}:${minutes}`;
  return time <= '24:00' ? time : null;
}
