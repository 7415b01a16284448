import { MAX_DESK_DURATION_MINUTES, type ImportedAppointment } from '@belle-heure/contracts';
import { parseDate, type WrittenDate } from '../values/dates';
import { instantsAt } from '../values/instants';
import { parseTime, parseTimeSpan } from '../values/times';
import { Rejection, type RowReader } from './row-reader';
import { readDate, readMinutes, within } from './typed-cells';

export const DURATION_BOUNDS = [5, MAX_DESK_DURATION_MINUTES] as const;

const minutesOf = (time: string): number => Number(time.slice(0, 2)) * 60 + Number(time.slice(3));

/** A column of times may hold whole dates too. */
function withDate(row: RowReader, text: string): WrittenDate | null {
  const written = parseDate(text, { order: row.reading.dateOrder, latestYear: 2099 });
  return written?.time ? written : null;
}

function startOf(row: RowReader, date: string, time: string, offset: string | null): number {
  const shown = `${date.split('-').reverse().join('/')} ${time}`;
  if (offset) {
    const instant = Date.parse(`${date}T${time}${offset}`);
    return instant || row.reject('time', shown, 'son décalage horaire est invalide.');
  }
  const [first, second] = instantsAt(date, time, row.reading.timeZone);
  if (first === undefined) {
    row.reject(
      'time',
      shown,
      'cette heure n’existe pas, car on passe cette nuit-là à l’heure d’été.',
    );
  }
  if (second !== undefined) {
    row.warn(
      'time',
      shown,
      'cette heure a lieu deux fois, au passage à l’heure d’hiver. La première est retenue.',
    );
  }
  return first;
}

function readLength(row: RowReader, time: string, until: string | null): number | null {
  const stated = readMinutes(row, 'duration', DURATION_BOUNDS);
  const lengthTo = (end: string | null): number | null =>
    end ? within(DURATION_BOUNDS, minutesOf(end) - minutesOf(time)) : null;
  if (stated !== null) return stated;
  const parse = (text: string): number | null =>
    lengthTo(withDate(row, text)?.time ?? parseTime(text));
  const problem = 'une heure de fin est attendue, de 5 minutes à 12 heures après le début.';
  return row.parsed('end', parse, problem) ?? lengthTo(until);
}

export function readTimes(
  row: RowReader,
): Pick<ImportedAppointment, 'startsAt' | 'durationMinutes'> {
  const day = readDate(row, 'date', 'reject');
  if (!day) throw new Rejection('La date manque.');
  if (day.date < '2000') row.reject('date', row.stated('date')[0] ?? '', 'elle précède l’an 2000.');
  const parse = (text: string): Omit<WrittenDate, 'date'> | null => {
    const span = withDate(row, text) ?? parseTimeSpan(text);
    return span && { offset: null, ...span };
  };
  const own = row.parsed('time', parse, 'une heure est attendue (exemple : 10h30).', 'reject');
  const { time, until, offset } = own ?? day;
  // Midnight is what a program writes for a date that has no time.
  if (time === null || (!own && time === '00:00' && !offset && row.all('reference').length === 0)) {
    throw new Rejection('L’heure du rendez-vous manque.');
  }
  return {
    startsAt: new Date(startOf(row, day.date, time, offset)).toISOString(),
    durationMinutes: readLength(row, time, until),
  };
}
