import {
  MAX_AVAILABILITY_DAYS,
  type Availability,
  type Slot,
  type SlotWindow,
} from '@belle-heure/contracts';
import { addDays, daysBetween, wallTimeIn } from '@belle-heure/locale';
import { invalidFields } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { slotUnavailable, staffNotFound, timeInPast } from '../refusals';
import { findBusy } from './busy-ranges';
import { totalAt } from './prices';
import { bookableDates, freeDays, type FreeDay, type FreeStart, type Schedule } from './slots';
import { durationOf, type Visit } from './visit';
import { instantAt } from './wall-time';

const DEFAULT_DAYS_AHEAD = 30;
const DAYS_PER_LOOK_AHEAD = 14;

interface Search {
  from: string;
  to: string;
  staffId?: string | null;
}

async function loadSchedule(
  manager: EntityManager,
  { salon, bookingId }: Visit,
  { from, to, staffId }: Search,
  now: Date,
): Promise<Schedule> {
  const { timeZone, policy } = salon;
  const team = salon.staff.filter(({ id, active }) => active && (!staffId || id === staffId));
  if (team.length === 0) throw staffNotFound();
  const busy = await findBusy(manager, {
    staffIds: team.map(({ id }) => id),
    within: { start: instantAt(from, '00:00', timeZone), end: instantAt(to, '24:00', timeZone) },
    now,
    exceptBookingId: bookingId,
  });
  const staff = team.map(({ id, hours }) => ({
    id,
    hours,
    busy: busy.filter((range) => range.staffId === id),
  }));
  return { timeZone, policy, staff };
}

async function findDays(
  manager: EntityManager,
  visit: Visit,
  search: Search,
  now: Date,
): Promise<FreeDay[]> {
  const schedule = await loadSchedule(manager, visit, search, now);
  return freeDays(schedule, durationOf(visit), search, now);
}

function toSlots({ services }: Visit, starts: FreeStart[], now: Date): Slot[] {
  return starts.map(({ start, staffIds }) => ({
    startsAt: new Date(start).toISOString(),
    priceCents: totalAt(services, start, now),
    staffIds,
  }));
}

const firstFreeDate = (days: FreeDay[]): string | undefined =>
  days.find(({ starts }) => starts.length > 0)?.date;

async function firstFreeDateAfter(
  manager: EntityManager,
  visit: Visit,
  search: Search,
  now: Date,
): Promise<string | null> {
  const { today, lastBookableDate } = bookableDates(visit.salon, now);
  let from = search.to < today ? today : addDays(search.to, 1);
  for (; from <= lastBookableDate; from = addDays(from, DAYS_PER_LOOK_AHEAD)) {
    const to = addDays(from, DAYS_PER_LOOK_AHEAD - 1);
    const found = firstFreeDate(await findDays(manager, visit, { ...search, from, to }, now));
    if (found) return found;
  }
  return null;
}

export async function listAvailability(
  manager: EntityManager,
  visit: Visit,
  window: SlotWindow,
  now: Date,
): Promise<Availability> {
  const dates = bookableDates(visit.salon, now);
  const { from = dates.today, to = addDays(from, DEFAULT_DAYS_AHEAD), staffId } = window;
  if (to < from) throw invalidFields({ to: ['La fin de la période doit suivre son début.'] });
  if (daysBetween(from, to) >= MAX_AVAILABILITY_DAYS) {
    throw invalidFields({
      to: [`La période ne peut pas dépasser ${MAX_AVAILABILITY_DAYS} jours.`],
    });
  }
  const search = { from, to, staffId };
  const days = await findDays(manager, visit, search, now);
  return {
    timeZone: visit.salon.timeZone,
    ...dates,
    durationMinutes: durationOf(visit),
    days: days.map(({ date, starts }) => ({ date, slots: toSlots(visit, starts, now) })),
    nextAvailableDate:
      firstFreeDate(days) ?? (await firstFreeDateAfter(manager, visit, search, now)),
  };
}

/**
 * Who can take the visit at `start`, the least busy that day first; a refusal if that time is not
 * on offer. Call it under the agenda's lock.
 */
export async function staffFreeAt(
  manager: EntityManager,
  visit: Visit,
  { start, staffId }: { start: number; staffId?: string | null },
  now: Date,
): Promise<[string, ...string[]]> {
  if (start < now.getTime()) throw timeInPast();
  const { date } = wallTimeIn(start, visit.salon.timeZone);
  const search = { from: date, to: date, staffId };
  const schedule = await loadSchedule(manager, visit, search, now);
  const starts = freeDays(schedule, durationOf(visit), search, now).flatMap((day) => day.starts);
  const free = starts.find((candidate) => candidate.start === start)?.staffIds ?? [];
  const [first, ...others] = schedule.staff
    .filter(({ id }) => free.includes(id))
    .sort((a, b) => a.busy.length - b.busy.length)
    .map(({ id }) => id);
  if (!first) throw slotUnavailable(toSlots(visit, starts, now));
  return [first, ...others];
}
