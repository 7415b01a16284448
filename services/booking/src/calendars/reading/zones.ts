import { IANAZone } from 'luxon';
import { findIana } from 'windows-iana';
import { instantAt } from '../../availability/wall-time';
import { CalendarFault } from '../calendar-fault';
import type { Moment, Observance, Outline } from './outline';
import { recurrencesOf } from './recurrences';

/** Gives the instant at which its clocks show a wall time. */
export type Zone = (wall: number) => number;

const MAX_ZONES = 100;
const MAX_RULES_OF_ZONE = 30;
const LAST_WALL = Date.UTC(9000, 0);

function knownZone(name: string): Zone {
  return (wall) => {
    if (Math.abs(wall) > LAST_WALL || wall < 0) return wall;
    const text = new Date(wall).toISOString();
    return instantAt(text.slice(0, 10), text.slice(11, 19), name);
  };
}

/** The last changes of offset up to the end of a year. A skipped time keeps the earlier offset. */
function changesUpTo(year: number, observances: Observance[]): { wall: number; to: number }[] {
  const within = { start: Date.UTC(year - 1, 0), end: Date.UTC(year + 1, 0) };
  return observances
    .flatMap(({ from, to, onsets, rule }) => {
      const until = rule?.until ? rule.until.wall + (rule.until.zone ? from : 0) : Infinity;
      const ruled =
        rule && until >= within.start ? recurrencesOf(rule.text, onsets[0] ?? 0, within) : [];
      // A rule that has ended did so on its last change.
      const walls = [
        ...onsets,
        ...ruled.filter((wall) => wall <= until),
        ...(until < within.start ? [until] : []),
      ];
      return walls.map((wall) => ({ wall: wall + Math.max(0, to - from), to }));
    })
    .sort((a, b) => a.wall - b.wall);
}

function definedZone(observances: Observance[]): Zone {
  const byYear = new Map<number, ReturnType<typeof changesUpTo>>();
  return (wall) => {
    const year = new Date(wall).getUTCFullYear();
    const changes = byYear.get(year) ?? changesUpTo(year, observances);
    byYear.set(year, changes);
    return (
      wall - (changes.findLast((change) => change.wall <= wall)?.to ?? observances[0]?.from ?? 0)
    );
  };
}

/** The zones of one calendar, by the names that it gives them. */
export class Zones {
  /** Times in these were read as the establishment's. */
  readonly unknown: string[] = [];
  private readonly local: Zone;
  private readonly byName = new Map<string, Zone>([['UTC', (wall) => wall]]);

  constructor(
    private readonly outline: Pick<Outline, 'zone' | 'zones'>,
    timeZone: string,
  ) {
    this.local = knownZone(timeZone);
  }

  /** A date is the establishment's day. A floating time is in the calendar's zone, if it has one. */
  of({ date, zone = this.outline.zone }: Moment): Zone {
    if (date || !zone) return this.local;
    const found = this.byName.get(zone) ?? this.find(zone);
    if (this.byName.set(zone, found).size > MAX_ZONES) {
      throw new CalendarFault(`Cet agenda emploie plus de ${MAX_ZONES} fuseaux horaires.`);
    }
    return found;
  }

  instantOf(moment: Moment): number {
    return this.of(moment)(moment.wall);
  }

  private find(name: string): Zone {
    // Some applications put a prefix of their own before the usual name.
    const usual = [name, name.split('/').slice(-2).join('/'), findIana(name)[0] ?? ''].find(
      (candidate) => candidate.includes('/') && IANAZone.isValidZone(candidate),
    );
    if (usual) return knownZone(usual);
    const { observances = [] } = this.outline.zones.find((zone) => zone.name === name) ?? {};
    const rules = observances.filter(({ rule }) => rule).length;
    if (observances.length > 0 && rules <= MAX_RULES_OF_ZONE) return definedZone(observances);
    // Last, since an abbreviation may mean several zones.
    if (IANAZone.isValidZone(name)) return knownZone(name);
    this.unknown.push(name);
    return this.local;
  }
}
