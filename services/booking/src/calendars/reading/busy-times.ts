import { formatNumber } from '@belle-heure/locale';
import { mergeRanges, MINUTE_MS, overlap, type Range } from '../../availability/ranges';
import { CalendarFault } from '../calendar-fault';
import { occurrencesOf } from './occurrences';
import type { Entry, Outline } from './outline';
import { Pace } from './pace';
import { EndlessRule } from './recurrences';
import { BadValue } from './values';
import { Zones } from './zones';

/** In the period, before those that touch are joined: some 27 a day. */
export const MAX_BUSY_TIMES = 10_000;
const MAX_NAMED = 5;

export interface BusyTerms {
  within: Range;
  /** The establishment's. */
  timeZone: string;
  countAllDay: boolean;
}

export interface BusyTimes {
  /** In order, apart from each other, in whole minutes. */
  ranges: Range[];
  warnings: string[];
}

function named(items: (string | number)[]): string {
  return `${items.slice(0, MAX_NAMED).join(', ')}${items.length > MAX_NAMED ? '…' : ''}`;
}

function warningsOf(lines: number[], zones: string[]): string[] {
  const where = named(lines.toSorted((a, b) => a - b));
  return [
    lines.length === 1 && `Un événement illisible ne bloque rien (ligne ${where} du fichier).`,
    lines.length > 1 &&
      `${formatNumber(lines.length)} événements illisibles ne bloquent rien (lignes ${where} du fichier).`,
    zones.length > 0 &&
      `Fuseau horaire inconnu (${named(zones)})\u00a0: ses heures sont lues comme celles de l’établissement.`,
  ].filter((warning) => warning !== false);
}

export async function busyTimesOf(
  outline: Outline,
  { within, timeZone, countAllDay }: BusyTerms,
  pace = new Pace(),
): Promise<BusyTimes> {
  const zones = new Zones(outline, timeZone);
  const blocks = ({ showAs, start }: Entry): boolean =>
    showAs === 'busy' || (showAs === 'free' && countAllDay && start.date === true);
  const unreadable = [...outline.unreadable];
  const ranges: Range[] = [];

  for (const series of outline.series) {
    if (!blocks(series) && !series.overrides?.some(blocks)) continue;
    try {
      for (const one of occurrencesOf(series, within, zones)) {
        if (pace.due) await pace.rest();
        if (!one || !blocks(one.entry) || one.start >= one.end || !overlap(one, within)) continue;
        const start = Math.max(within.start, Math.floor(one.start / MINUTE_MS) * MINUTE_MS);
        const end = Math.min(within.end, Math.ceil(one.end / MINUTE_MS) * MINUTE_MS);
        if (ranges.push({ start, end }) <= MAX_BUSY_TIMES) continue;
        throw new CalendarFault(
          `Cet agenda occupe plus de ${formatNumber(MAX_BUSY_TIMES)} créneaux sur un an.`,
        );
      }
    } catch (error) {
      if (error instanceof EndlessRule) {
        throw new CalendarFault(
          `Un événement se répète trop souvent pour être lu (ligne ${series.line} du fichier).`,
        );
      }
      if (!(error instanceof BadValue)) throw error;
      unreadable.push(series.line);
    }
  }
  return { ranges: mergeRanges(ranges), warnings: warningsOf(unreadable, zones.unknown) };
}
