import {
  MAX_AVAILABILITY_DAYS,
  type Availability,
  type Slot,
  type SlotWindow,
} from '@belle-heure/contracts';
import { addDays, daysBetween, wallTimeIn } from '@belle-heure/locale';
import { invalidFields } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import { totalsOf } from '../pricing/prices';
import { slotUnavailable, staffNotEligible, timeInPast } from '../refusals';
import { fullPartsOf } from './full-parts';
import { durationOf } from './layout';
import { loadSchedule, spanOf, type Search, type Taken } from './load-schedule';
import { overlap, type Range } from './ranges';
import { bookableDates, freeDays, type FreeDay } from './slots';
import { performersOf, type Visit } from './visit';
import { isoOf } from './wall-time';

const DEFAULT_DAYS_AHEAD = 30;
const DAYS_PER_LOOK_AHEAD = 14;

async function findDays(
  manager: EntityManager,
  visit: Visit,
  search: Search,
  now: Date,
): Promise<FreeDay[]> {
  const schedule = await loadSchedule(manager, visit, search, now);
  return freeDays(schedule, visit, search, now);
}

function toSlots(visit: Visit, { date, starts }: FreeDay, now: Date): Slot[] {
  return starts.map(({ start, staffIds }) => {
    const { priceCents, referencePriceCents } = totalsOf(visit, { start, date }, now);
    return { startsAt: isoOf(start), priceCents, referencePriceCents, staffIds };
  });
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
  const schedule = await loadSchedule(manager, visit, search, now);
  const days = freeDays(schedule, visit, search, now);
  return {
    timeZone: visit.salon.timeZone,
    ...dates,
    durationMinutes: durationOf(visit),
    staff: performersOf(visit).map(({ id, name }) => ({ id, name })),
    homeVisit: visit.homeVisit && {
      radiusKm: visit.salon.homeVisits?.radiusKm ?? null,
      feeCents: visit.homeVisit.feeCents,
    },
    days: days.map((day) => {
      const fullParts = fullPartsOf(day, schedule, visit, now);
      return {
        date: day.date,
        slots: toSlots(visit, day, now),
        ...(fullParts.length > 0 && { fullParts }),
      };
    }),
    nextAvailableDate:
      firstFreeDate(days) ?? (await firstFreeDateAfter(manager, visit, search, now)),
  };
}

function countBookings(busy: Taken[], day: Range): number {
  const held = busy.filter((range) => range.bookingId !== null && overlap(range, day));
  return new Set(held.map(({ bookingId }) => bookingId)).size;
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
  if (staffId && schedule.staff.length === 0) throw staffNotEligible();
  const starts = freeDays(schedule, visit, search, now).flatMap((day) => day.starts);
  const free = starts.find((candidate) => candidate.start === start)?.staffIds ?? [];
  const day = spanOf(search, visit.salon.timeZone);
  const [first, ...others] = schedule.staff
    .filter(({ id }) => free.includes(id))
    .sort((a, b) => countBookings(a.busy, day) - countBookings(b.busy, day))
    .map(({ id }) => id);
  if (!first) throw slotUnavailable(toSlots(visit, { date, starts }, now));
  return [first, ...others];
}
