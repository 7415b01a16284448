import {
  DAY_PART_BOUNDS,
  FREE_TIMES_DAYS_AHEAD,
  FREE_TIMES_PER_SERVICE,
  maxServicesFor,
  type DayPart,
  type FreeTimes,
  type When,
} from '@belle-heure/contracts';
import { addDays, eachDate, wallTimeIn } from '@belle-heure/locale';
import { invalidFields, type Period } from '@belle-heure/service-kit';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { EntityManager } from 'typeorm';
import { quote } from '../pricing/prices';
import { loadSchedules, type Inquiry } from './schedules';
import { bookableDates, freeDays, type Schedule } from './slots';
import { findMenu, isBookable, visitOf } from './visit';
import { instantAt } from './wall-time';

/** In days from today. Most services have a time this week, and spare the reading of a month. */
const LOOK_AHEADS = [
  [0, 6],
  [7, FREE_TIMES_DAYS_AHEAD],
] as const;
const SERVICES_PER_TURN = 10;
const WHOLE_DAY = { start: '00:00', end: '24:00' };

function firstTimes(
  { visit, period }: Inquiry,
  schedule: Schedule,
  dayPart: DayPart | undefined,
  now: Date,
): Pick<FreeTimes, 'date' | 'slots'> {
  const { timeZone } = schedule;
  const bounds = dayPart ? DAY_PART_BOUNDS[dayPart] : WHOLE_DAY;
  for (const date of eachDate(period.from, period.to)) {
    const from = instantAt(date, bounds.start, timeZone);
    const until = instantAt(date, bounds.end, timeZone);
    const slots = freeDays(schedule, visit, { from: date, to: date }, now)
      .flatMap(({ starts }) => starts)
      .filter(({ start }) => from <= start && start < until)
      .slice(0, FREE_TIMES_PER_SERVICE)
      .map(({ start }) => {
        const { priceCents, referencePriceCents } = quote(visit, { start, date }, now);
        const { time } = wallTimeIn(start, timeZone);
        return { startsAt: new Date(start).toISOString(), time, priceCents, referencePriceCents };
      });
    if (slots.length > 0) return { date, slots };
  }
  return { date: null, slots: [] };
}

function periodsFor({ date }: When): ((today: string) => Period)[] {
  if (date) return [() => ({ from: date, to: date })];
  return LOOK_AHEADS.map(([first, last]) => (today) => ({
    from: addDays(today, first),
    to: addDays(today, last),
  }));
}

/** Three queries for a day and five at most without one, however many services there are. */
export async function listFreeTimes(
  manager: EntityManager,
  serviceIds: string[],
  when: When,
  now: Date,
): Promise<FreeTimes[]> {
  if (serviceIds.length > maxServicesFor(when)) {
    throw invalidFields({ serviceIds: [`${maxServicesFor(when)} prestations au maximum.`] });
  }
  const menu = (await findMenu(manager, serviceIds, now)).filter(isBookable);
  const services = menu.map((entry) => {
    const { id: serviceId, salon } = entry;
    const { today } = bookableDates(salon, now);
    const times: FreeTimes = { serviceId, timeZone: salon.timeZone, today, date: null, slots: [] };
    return { visit: visitOf(salon, [entry]), times };
  });

  for (const periodFrom of periodsFor(when)) {
    const inquiries = services
      .filter(({ times }) => times.date === null)
      .map((service) => ({ ...service, period: periodFrom(service.times.today) }));
    if (inquiries.length === 0) break;
    const scheduleOf = await loadSchedules(manager, inquiries, now);
    for (const [rank, inquiry] of inquiries.entries()) {
      // A long list must not hold up someone's booking.
      if (rank % SERVICES_PER_TURN === 0) await letOthersRun();
      Object.assign(inquiry.times, firstTimes(inquiry, scheduleOf(inquiry), when.dayPart, now));
    }
  }
  return services
    .map(({ times }) => times)
    .sort((a, b) => serviceIds.indexOf(a.serviceId) - serviceIds.indexOf(b.serviceId));
}
