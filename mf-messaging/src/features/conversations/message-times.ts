import { daysBetween, formatDay, formatTime, wallTimeIn } from '@belle-heure/locale';

/** Unlike an appointment, a message is dated by its reader's own clock. */
const readerZone = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function dayOf(instant: string | number): string {
  return wallTimeIn(instant, readerZone).date;
}

export function timeOf(instant: string): string {
  return formatTime(instant, readerZone);
}

export function dayLabel(day: string, today = dayOf(Date.now())): string {
  const sameYear = day.slice(0, 4) === today.slice(0, 4);
  return (
    ['Aujourd’hui', 'Hier'][daysBetween(day, today)] ?? formatDay(day, sameYear ? 'long' : 'full')
  );
}

/** `9 h 30` today, then `Hier`, `3 avr.`, and the year once it is another. */
export function briefDate(instant: string, today = dayOf(Date.now())): string {
  const day = dayOf(instant);
  if (day === today) return timeOf(instant);
  if (daysBetween(day, today) === 1) return 'Hier';
  const year = day.slice(0, 4) === today.slice(0, 4) ? undefined : 'numeric';
  return new Date(instant)
    .toLocaleDateString('fr-FR', { day: 'numeric', month: 'short', year })
    .replace(/^1 /, '1er ');
}
