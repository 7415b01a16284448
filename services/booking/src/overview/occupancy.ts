import { mergeRanges, MINUTE_MS, type Range } from '../availability/ranges';

/** One person's time. The ranges may overlap, and come in any order. */
export interface Timetable {
  open: Range[];
  blocked: Range[];
  booked: Range[];
}

export interface Occupancy {
  openMinutes: number;
  bookedMinutes: number;
}

function sharedMinutes(open: Range[], others: Range[]): number {
  const merged = mergeRanges(others);
  let shared = 0;
  for (const a of open) {
    for (const b of merged) {
      shared += Math.max(0, Math.min(a.end, b.end) - Math.max(a.start, b.start));
    }
  }
  return Math.round(shared / MINUTE_MS);
}

/** A minute counts once however many bookings cover it, so that occupancy never passes 100 %. */
export function occupancyOf({ blocked, booked, ...timetable }: Timetable): Occupancy {
  const open = mergeRanges(timetable.open);
  const blockedMinutes = sharedMinutes(open, blocked);
  return {
    openMinutes: sharedMinutes(open, open) - blockedMinutes,
    bookedMinutes: sharedMinutes(open, [...blocked, ...booked]) - blockedMinutes,
  };
}
