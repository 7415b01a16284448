import type { Clash } from '@belle-heure/contracts';
import { wallTimeIn } from '@belle-heure/locale';
import { loadCalendar } from '../agenda/calendar';
import { rangesOfBooking } from '../availability/busy-ranges';
import type { Booking } from '../bookings/booking.entity';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { staffNotFound } from '../refusals';
import { agendaConflict } from './desk-refusals';
import { hoursInTheWay, othersInTheWay, type Claim } from './obstacles';

type Placed = Pick<Booking, 'id' | 'staffId' | 'startsAt' | 'endsAt' | 'lines' | 'homeVisit'>;

interface Terms {
  override: boolean | undefined;
  /** Whether being outside the staff member's hours is an obstacle. */
  withinHours: boolean;
}

export function claimOf(booking: Placed): Claim {
  const { id, staffId, startsAt, endsAt } = booking;
  const needs = rangesOfBooking(booking);
  return { id, staffId, start: startsAt.getTime(), end: endsAt.getTime(), needs };
}

/**
 * Checks claims, given in order, before any is saved. It refuses them all if one has something in
 * its way, unless overridden: it then gives the ids of those that must be forced.
 */
export async function admit(
  agenda: LockedAgenda,
  claims: Claim[],
  { override, withinHours }: Terms,
): Promise<Set<string>> {
  const { manager, salon } = agenda;
  const dateOf = (claim?: Claim): string => wallTimeIn(claim?.start ?? 0, salon.timeZone).date;
  const period = { from: dateOf(claims[0]), to: dateOf(claims.at(-1)) };
  const calendar = withinHours ? await loadCalendar(manager, salon, period) : null;

  const clashes = new Map<string, Clash>();
  for (const claim of claims) {
    const member = salon.staff.find(({ id }) => id === claim.staffId);
    if (!member) throw staffNotFound();
    const obstacles = [
      ...(await othersInTheWay(agenda, claim)),
      ...(calendar ? hoursInTheWay(salon, calendar, member, claim) : []),
    ];
    const startsAt = new Date(claim.start).toISOString();
    if (obstacles.length > 0) clashes.set(claim.id, { date: dateOf(claim), startsAt, obstacles });
  }
  if (clashes.size > 0 && !override) throw agendaConflict([...clashes.values()], claims.length > 1);
  return new Set(clashes.keys());
}
