import { addDays } from '@belle-heure/locale';
import { ApiError } from '@belle-heure/service-kit';
import { loadCalendar } from '../agenda/calendar';
import { findBusy, type HeldRange } from '../availability/busy-ranges';
import type { Calendar } from '../availability/openings';
import { freeDays, type FreeStart } from '../availability/slots';
import {
  findMenu,
  performersOf,
  visitFromMenu,
  type MenuEntry,
  type NewVisit,
  type Visit,
} from '../availability/visit';
import { instantAt } from '../availability/wall-time';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { serviceIdsOf, type Waiter } from './waiting-line';

export interface AgendaDay {
  date: string;
  calendar: Calendar;
  busy: HeldRange[];
}

export function freeStarts(
  { date, calendar, busy }: AgendaDay,
  visit: Visit,
  staffId: string | null,
  asOf: Date,
): FreeStart[] {
  const staff = performersOf(visit)
    .filter(({ id }) => (staffId ?? id) === id)
    .map(({ id, hours }) => ({ id, hours, busy: busy.filter((range) => range.staffId === id) }));
  const schedule = { ...calendar, policy: visit.salon.policy, staff };
  return freeDays(schedule, visit, { from: date, to: date }, asOf).flatMap(({ starts }) => starts);
}

/** For the team as `visit` has it, since the write in hand may have changed it. */
export async function loadDay(
  { manager, now }: LockedAgenda,
  { salon }: Visit,
  date: string,
): Promise<AgendaDay> {
  const midnight = (day: string): number => instantAt(day, '00:00', salon.timeZone);
  const busy = await findBusy(manager, {
    staffIds: salon.staff.map(({ id }) => id),
    // A clean-up may run past midnight.
    within: { start: midnight(date), end: midnight(addDays(date, 2)) },
    now,
  });
  return { date, busy, calendar: await loadCalendar(manager, salon, { from: date, to: date }) };
}

export function loadMenu({ manager, now }: LockedAgenda, waiters: Waiter[]): Promise<MenuEntry[]> {
  return findMenu(manager, [...new Set(waiters.flatMap(serviceIdsOf))], now);
}

/** Null while it could not be booked: a service is withdrawn, or the establishment unlisted. */
export function wantedVisit(menu: MenuEntry[], waiter: Waiter): NewVisit | null {
  try {
    const visit = visitFromMenu(menu, serviceIdsOf(waiter));
    const samePlace = waiter.homeVisit ? visit.homeVisit !== null : !visit.needsAddress;
    return samePlace ? visit : null;
  } catch (error) {
    if (error instanceof ApiError) return null;
    throw error;
  }
}
