import type { HoursException } from '@belle-heure/contracts';
import { holidaysBetween, WEEKDAYS } from '@belle-heure/locale';
import { lookUp, type Period } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import type { Calendar } from '../availability/openings';
import type { Salon } from './salon';

const EXCEPTION_COLUMNS = `
  id, kind, staff_id AS "staffId", first_day::text AS "from", last_day::text AS "to", hours, label`;

/** Those of the establishment `$1`, from the day `$2` to the day `$3`. */
export const EXCEPTIONS_OF_PERIOD = `
  SELECT ${EXCEPTION_COLUMNS}
  FROM booking.hours_exception
  WHERE provider_id = $1 AND last_day >= $2 AND first_day <= $3
  ORDER BY first_day, last_day, id`;

export function findExceptions(
  manager: EntityManager,
  providerId: string,
  { from, to }: Period,
): Promise<HoursException[]> {
  return lookUp(manager, EXCEPTIONS_OF_PERIOD, [providerId, from, to]);
}

export function findExceptionsOfMany(
  manager: EntityManager,
  providerIds: string[],
  { from, to }: Period,
): Promise<(HoursException & { providerId: string })[]> {
  return manager.query(
    `SELECT provider_id AS "providerId", ${EXCEPTION_COLUMNS}
     FROM booking.hours_exception
     WHERE provider_id = ANY ($1) AND last_day >= $2 AND first_day <= $3
     ORDER BY first_day, last_day, id`,
    [providerIds, from, to],
  );
}

/** What `openRanges` needs for any date of a period, in one query. */
export async function loadCalendar(
  manager: EntityManager,
  salon: Salon,
  period: Period,
): Promise<Calendar> {
  return calendarOf(salon, await findExceptions(manager, salon.id, period), period);
}

export function calendarOf(
  { timeZone, policy, address, staff }: Salon,
  exceptions: HoursException[],
  period: Period,
): Calendar {
  return {
    timeZone,
    exceptions,
    holidays: policy.closedOnHolidays
      ? holidaysBetween(period.from, period.to, address.postcode)
      : [],
    workedDays: WEEKDAYS.filter((day) =>
      staff.some(({ active, hours }) => active && hours[day].length > 0),
    ),
  };
}
