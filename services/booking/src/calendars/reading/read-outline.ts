import { formatNumber } from '@belle-heure/locale';
import { CalendarFault } from '../calendar-fault';
import { readComponents, type Component } from './components';
import { DAY_MS, type Outline, type Override, type Period, type Series } from './outline';
import { Pace, tooComplex } from './pace';
import { firstOf, readFreeBusy, readObservance, readOverride, readSeries } from './read-event';
import { BadValue, zoneName } from './values';

/** Of those that are not over. */
export const MAX_EVENTS = 20_000;
/** With their exceptions and the changes of their zones. It bounds what is stored. */
const MAX_DATES = 50_000;
const MAX_OVERRIDES = 5000;
const MAX_OBSERVANCES = 500;
/** More than any two zones differ by. */
export const ZONE_MARGIN_MS = 2 * DAY_MS;

export interface ReadOptions {
  /** What ended before this instant is not kept. */
  since: number;
  /** Events whose UID ends so are left out. */
  ownSuffix?: string;
}

/** How long it lasts, give or take a change of zone. */
export function roughLength({ start, end, duration }: Period): number {
  if (end) return Math.max(0, end.wall - start.wall);
  return duration ? duration.days * DAY_MS + duration.ms : DAY_MS;
}

function isOver(series: Series, since: number): boolean {
  const { rules = [], added = [], overrides = [] } = series;
  const before = (wall: number): boolean => wall + ZONE_MARGIN_MS < since;
  const length = roughLength(series);
  return (
    rules.every(({ until }) => until && before(until.wall + length)) &&
    [series, ...added, ...overrides].every((period) =>
      before(period.start.wall + Math.max(length, roughLength(period))),
    )
  );
}

/** A file may hold several versions of one event. */
function latest(versions: Component[]): Component[] {
  const keyOf = (event: Component): string => firstOf(event, 'RECURRENCE-ID')?.value ?? '';
  const sequenceOf = (event: Component): number => Number(firstOf(event, 'SEQUENCE')?.value) || 0;
  const highest = new Map<string, number>();
  for (const event of versions) {
    highest.set(keyOf(event), Math.max(sequenceOf(event), highest.get(keyOf(event)) ?? -Infinity));
  }
  return versions.filter((event) => sequenceOf(event) === highest.get(keyOf(event)));
}

/** Keeps the times of an iCalendar file, and nothing else of it. */
export async function readOutline(
  file: Uint8Array,
  { since, ownSuffix }: ReadOptions,
  pace = new Pace(),
): Promise<Outline> {
  const calendars = await readComponents(file, pace);
  const outline: Outline = { zones: [], series: [], unreadable: [] };
  const zone = calendars[0] && firstOf(calendars[0], 'X-WR-TIMEZONE');
  if (zone) outline.zone = zoneName(zone.value);

  async function attempt(read: () => unknown, line?: number): Promise<void> {
    if (pace.due) await pace.rest();
    try {
      read();
    } catch (error) {
      if (!(error instanceof BadValue)) throw error;
      if (line) outline.unreadable.push(line);
    }
  }
  let dates = 0;
  function countDates(...lists: (unknown[] | undefined)[]): void {
    dates += lists.reduce((total, list) => total + (list?.length ?? 0), 1);
    if (dates > MAX_DATES) throw tooComplex();
  }
  function keep(series: Series): void {
    if (series.showAs === 'cancelled' || isOver(series, since)) return;
    if ((series.overrides?.length ?? 0) > MAX_OVERRIDES) throw tooComplex();
    countDates(series.rules, series.added, series.excluded, series.overrides);
    if (outline.series.push(series) <= MAX_EVENTS) return;
    throw new CalendarFault(
      `Cet agenda compte plus de ${formatNumber(MAX_EVENTS)} événements à venir.`,
    );
  }

  // An override may come before its series, so events are gathered first.
  const byUid = new Map<string | number, Component[]>();
  for (const component of calendars.flatMap(({ children }) => children)) {
    const { name, line, children } = component;
    if (name === 'VFREEBUSY') await attempt(() => readFreeBusy(component).forEach(keep), line);
    if (name === 'VTIMEZONE') {
      const name = zoneName(firstOf(component, 'TZID')?.value ?? '');
      await attempt(() => {
        if (children.length > MAX_OBSERVANCES) throw new BadValue();
        const observances = children.map(readObservance);
        countDates(observances.flatMap(({ onsets }) => onsets));
        outline.zones.push({ name, observances });
      });
    }
    const uid = firstOf(component, 'UID')?.value ?? '';
    if (name !== 'VEVENT' || (ownSuffix && uid.endsWith(ownSuffix))) continue;
    const group = byUid.get(uid || line) ?? [];
    byUid.set(uid || line, group);
    group.push(component);
  }

  for (const group of byUid.values()) {
    const masters: Series[] = [];
    const overrides: Override[] = [];
    for (const event of latest(group)) {
      const replaces = firstOf(event, 'RECURRENCE-ID');
      await attempt(
        () =>
          replaces
            ? overrides.push(readOverride(event, replaces))
            : masters.push(readSeries(event)),
        event.line,
      );
    }
    const [master, ...namesakes] = masters;
    if (master) keep(overrides.length > 0 ? { ...master, overrides } : master);
    // Someone invited to one date of a series gets that date alone.
    for (const series of master ? namesakes : overrides) keep(series);
  }
  return outline;
}
