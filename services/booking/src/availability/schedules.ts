import type { Period } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { calendarOf, findExceptionsOfMany } from '../agenda/calendar';
import { findBusy } from './busy-ranges';
import { busyRangesOf } from './layout';
import type { Schedule } from './slots';
import { performersOf, type Visit } from './visit';
import { instantAt } from './wall-time';

export interface Inquiry {
  visit: Visit;
  period: Period;
}

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}

/** Gives the schedule of any of these inquiries, whatever their establishments, in two queries. */
export async function loadSchedules(
  manager: EntityManager,
  inquiries: Inquiry[],
  now: Date,
): Promise<(inquiry: Inquiry) => Schedule> {
  const starts = inquiries.map(({ visit, period }) =>
    instantAt(period.from, '00:00', visit.salon.timeZone),
  );
  // A clean-up may run past midnight.
  const ends = inquiries.flatMap(({ visit, period }) =>
    busyRangesOf(visit, instantAt(period.to, '24:00', visit.salon.timeZone)).map(({ end }) => end),
  );
  const busy = await findBusy(manager, {
    staffIds: [
      ...new Set(inquiries.flatMap(({ visit }) => performersOf(visit).map(({ id }) => id))),
    ],
    within: { start: Math.min(...starts), end: Math.max(...ends) },
    now,
  });
  const exceptions = await findExceptionsOfMany(
    manager,
    [...new Set(inquiries.map(({ visit }) => visit.salon.id))],
    inquiries
      .map(({ period }) => period)
      .reduce((a, b) => ({
        from: a.from < b.from ? a.from : b.from,
        to: a.to > b.to ? a.to : b.to,
      })),
  );
  const busyByStaff = grouped(busy, ({ staffId }) => staffId);
  const exceptionsBySalon = grouped(exceptions, ({ providerId }) => providerId);
  return ({ visit, period }) => ({
    ...calendarOf(visit.salon, exceptionsBySalon.get(visit.salon.id) ?? [], period),
    policy: visit.salon.policy,
    staff: performersOf(visit).map(({ id, hours }) => ({
      id,
      hours,
      busy: busyByStaff.get(id) ?? [],
    })),
  });
}
