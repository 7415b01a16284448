import type { AgendaDays, deskRoutes, InputOf, StaffDay } from '@belle-heure/contracts';
import { addDays, eachDate, wallTimeIn, weekdayOf, WEEKDAYS } from '@belle-heure/locale';
import { Clock, type Professional, type Period } from '@belle-heure/service-kit';
import { Injectable } from '@nestjs/common';
import { And, DataSource, LessThan, MoreThan, Not } from 'typeorm';
import { loadCalendar } from '../agenda/calendar';
import { loadSalon, type SalonStaff } from '../agenda/salon';
import { openRanges, type Calendar } from '../availability/openings';
import { HOUR_MS, type Range } from '../availability/ranges';
import { instantAt } from '../availability/wall-time';
import { toProBooking } from '../bookings/booking-views';
import { Booking } from '../bookings/booking.entity';
import { absencesOn } from './absences';
import { partsOf } from './booking-parts';
import { toSpan } from './desk-times';
import { findBlocks, toAgendaBlock } from './find-blocks';
import { findHolds, holdsOn, type Hold } from './holds';

type Query = InputOf<typeof deskRoutes.getAgendaDays>['query'];

/** A day of 25 hours, booked from end to end. */
const LONGEST_BOOKING_MS = 25 * HOUR_MS;

function periodOf(date: string, span: Query['span']): Period {
  if (span === 'day') return { from: date, to: date };
  const monday = addDays(date, -WEEKDAYS.indexOf(weekdayOf(date)));
  return { from: monday, to: addDays(monday, 6) };
}

function rangeOf({ from, to }: Period, timeZone: string): Range {
  return { start: instantAt(from, '00:00', timeZone), end: instantAt(to, '24:00', timeZone) };
}

function dayOf(calendar: Calendar, holds: Hold[], member: SalonStaff, date: string): StaffDay {
  return {
    staffId: member.id,
    openings: member.active ? openRanges(calendar, member, date).map(toSpan) : [],
    absences: absencesOn(calendar, member.id, date).map((absence) => ({
      ...toSpan(absence),
      label: absence.label,
    })),
    holds: holdsOn(holds, member.id, rangeOf({ from: date, to: date }, calendar.timeZone)),
  };
}

/** Reads a day or a week in five queries, however many staff members and bookings it has. */
@Injectable()
export class AgendaDaysService {
  constructor(
    private readonly dataSource: DataSource,
    private readonly clock: Clock,
  ) {}

  async read({ providerId }: Professional, { date, span }: Query): Promise<AgendaDays> {
    const { manager } = this.dataSource;
    const salon = await loadSalon(manager, providerId);
    const { timeZone } = salon;
    const now = this.clock.now();
    const today = wallTimeIn(now, timeZone).date;
    const period = periodOf(date ?? today, span);
    const within = rangeOf(period, timeZone);
    const [calendar, bookings, blocks, holds] = await Promise.all([
      loadCalendar(manager, salon, period),
      this.bookingsWithin(providerId, within),
      findBlocks(manager, salon, within),
      findHolds(manager, salon, within, now),
    ]);
    const occupied = new Set([...bookings, ...blocks].map(({ staffId }) => staffId));
    const shown = salon.staff.filter(({ id, active }) => active || occupied.has(id));
    return {
      timeZone,
      today,
      now: now.toISOString(),
      staff: shown.map(({ id, name, active }) => ({ id, name, active })),
      days: eachDate(period.from, period.to).map((day) => ({
        date: day,
        staff: shown.map((member) => dayOf(calendar, holds, member, day)),
      })),
      bookings: bookings.map((one) => ({ ...toProBooking(one, salon), parts: partsOf(one) })),
      blocks: blocks.map(toAgendaBlock),
    };
  }

  private bookingsWithin(providerId: string, { start, end }: Range): Promise<Booking[]> {
    return this.dataSource.manager.find(Booking, {
      where: {
        providerId,
        status: Not('cancelled'),
        startsAt: And(MoreThan(new Date(start - LONGEST_BOOKING_MS)), LessThan(new Date(end))),
        endsAt: MoreThan(new Date(start)),
      },
      order: { startsAt: 'ASC', createdAt: 'ASC', id: 'ASC' },
    });
  }
}
