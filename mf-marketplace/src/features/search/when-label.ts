import { DAY_PART_LABELS, type DayPart, type SearchedTime } from '@belle-heure/contracts';
import { formatDay, formatDays } from '@belle-heure/locale';

const PARTS: Record<DayPart, { alone: string; afterDay: string }> = {
  morning: { alone: 'le matin', afterDay: 'au matin' },
  afternoon: { alone: 'l’après-midi', afterDay: 'après-midi' },
  evening: { alone: 'le soir', afterDay: 'au soir' },
};

/** `Sam. 6 mars · Matin`. */
export function whenChip({ date, dayPart }: SearchedTime): string {
  const day = date && formatDay(date).replace(/^./, (initial) => initial.toUpperCase());
  return [day, dayPart && DAY_PART_LABELS[dayPart]].filter(Boolean).join(' · ');
}

/** `le samedi 6 mars au matin`, `le samedi 6 mars` or `le matin`. */
export function whenLabel({ date, dayPart, today }: SearchedTime): string {
  const part = dayPart && PARTS[dayPart];
  if (!date) return part?.alone ?? '';
  return [formatDays(date, date, today), part?.afterDay].join(' ').trim();
}
