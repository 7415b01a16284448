import type { HoursException } from '@belle-heure/contracts';
import { holidaysBetween, WEEKDAYS } from '@belle-heure/locale';
import type { Period } from '@belle-heure/service-kit';
import type { EntityManager } from 'typeorm';
import type { Calendar } from '../availability/openings';
import type { Salon } from './salon';

export function findExceptions(
  manager: EntityManager,
  providerId: string,
  { from, to }: Period,
): Promise<HoursException[]> {
  return manager.query(
    `SELECT id, kind, staff_id AS "staffId", first_day::text AS "from", last_day::text AS "to",
            hours, label
     FROM booking.hours_exception
     WHERE provider_id = $1 AND last_day >= $2 AND first_day <= $3
     ORDER BY first_day, last_day, id`,
    [providerId, from, to],
  );
}

/** What `openRanges` needs for any date of a period, in one query. */
export async function loadCalendar(
  manager: EntityManager,
  { id, timeZone, policy, address, staff }: Salon,
  period: Period,
): Promise<Calendar> {
  return {
    timeZone,
    exceptions: await findExceptions(manager, id, period),
    holidays: policy.closedOnHolidays
      ? holidaysBetween(period.from, period.to, address.postcode)
      : [],
    workedDays: WEEKDAYS.filter((day) =>
      staff.some(({ active, hours }) => active && hours[day].length > 0),
    ),
  };
}
