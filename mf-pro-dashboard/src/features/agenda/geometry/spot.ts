import type { AgendaDays } from '@belle-heure/contracts';
import { workOf, type Column } from './columns';
import { minuteOn, overlap } from './wall-minutes';

const QUARTER = 15;
const USUAL_OPENING = 9 * 60;

/** Where something new starts. */
export interface Spot {
  date: string;
  staffId: string;
  start: number;
}

/** What a form opened from the toolbar proposes: the day's first free half hour still to come. */
export function nextFreeSpot(agenda: AgendaDays, columns: Column[], date: string): Spot {
  const earliest = date === agenda.today ? minuteOn(date, agenda.now, agenda.timeZone) : 0;
  const spots: Spot[] = [];
  for (const { staffId, openings, cards, holds } of columns.filter(
    (column) => column.date === date,
  )) {
    const taken = [...cards.flatMap(workOf), ...holds];
    for (const opening of openings) {
      for (let start = opening.start; start + 2 * QUARTER <= opening.end; start += QUARTER) {
        const free = !taken.some((work) => overlap(work, { start, end: start + 2 * QUARTER }));
        if (free && start >= earliest) spots.push({ date, staffId, start });
      }
    }
  }
  const [first] = spots.sort((a, b) => a.start - b.start);
  const start = Math.max(USUAL_OPENING, Math.floor(earliest / QUARTER) * QUARTER);
  return first ?? { date, staffId: columns[0]?.staffId ?? '', start };
}
