import type { ImportedAppointment } from '@belle-heure/contracts';
import { foldText } from '@belle-heure/locale';
import { giveWay } from './give-way';

type Span = [start: number, end: number, line: number];

/** Finds the appointments of a file that take one staff member at the same time. */
export class Overlaps {
  private readonly byStaff = new Map<string, Span[]>();

  add(line: number, { startsAt, durationMinutes, staffName, status }: ImportedAppointment): void {
    if (status === 'cancelled' || status === 'no_show') return;
    const staff = foldText(staffName ?? '');
    const spans = this.byStaff.get(staff) ?? [];
    const start = Date.parse(startsAt) / 60_000;
    spans.push([start, start + (durationMinutes ?? 1), line]);
    this.byStaff.set(staff, spans);
  }

  /** For each line that overlaps, one of the lines that it does. */
  async find(): Promise<Map<number, number>> {
    const found = new Map<number, number>();
    for (const spans of this.byStaff.values()) {
      let latest: Span | undefined;
      for (const span of spans.sort((a, b) => a[0] - b[0])) {
        if (latest && span[0] < latest[1]) {
          found.set(span[2], latest[2]);
          if (!found.has(latest[2])) found.set(latest[2], span[2]);
        }
        if (!latest || span[1] > latest[1]) latest = span;
      }
      await giveWay();
    }
    return found;
  }
}
