import type { HoldKind, Obstacle } from '@belle-heure/contracts';
import { formatDay, formatDuration, formatTime, wallTimeIn } from '@belle-heure/locale';
import type { Salon, SalonStaff } from '../agenda/salon';
import { findBusy, type HeldRange } from '../availability/busy-ranges';
import { clash, type Busy } from '../availability/layout';
import { openRanges, type Calendar } from '../availability/openings';
import { overlap, type Range } from '../availability/ranges';
import { Booking } from '../bookings/booking.entity';
import type { LockedAgenda } from '../bookings/locked-agenda';
import { absencesOn } from './absences';
import { Block } from './block.entity';

/** The time that a booking or a block wants. `start` and `end` are those that people see. */
export interface Claim extends Range {
  id: string;
  staffId: string;
  needs: Busy[];
}

function fromTo({ start, end }: Range, { timeZone }: Salon): string {
  return `de ${formatTime(new Date(start), timeZone)} à ${formatTime(new Date(end), timeZone)}`;
}

/** Why someone is not at work for the whole of a visit. Clean-up and travel may lie outside. */
export function hoursInTheWay(
  salon: Salon,
  calendar: Calendar,
  member: SalonStaff,
  visit: Range,
): Obstacle[] {
  const { name, active } = member;
  if (!active)
    return [{ kind: 'absence', id: null, message: `${name} ne prend plus de rendez-vous.` }];
  const { date } = wallTimeIn(visit.start, salon.timeZone);
  const open = openRanges(calendar, member, date);
  if (open.some(({ start, end }) => start <= visit.start && visit.end <= end)) return [];

  const alone = salon.staff.length === 1;
  const absence = absencesOn(calendar, member.id, date).find((away) => overlap(away, visit));
  if (absence) {
    const who = alone ? 'Vous n’êtes pas disponible' : `${name} n’est pas disponible`;
    return [{ kind: 'absence', id: null, message: `${who} (${absence.label}).` }];
  }
  const who = alone ? 'Vous ne travaillez' : `${name} ne travaille`;
  const hours = open.map((opening) => fromTo(opening, salon)).join(' et ');
  const message = hours
    ? `Ce jour-là, ${alone ? who.toLowerCase() : who} que ${hours}.`
    : `${who} pas ce jour-là.`;
  return [{ kind: 'closed', id: null, message }];
}

const HOLD_WORDS: Record<HoldKind, { subject: string; state: string }> = {
  outside: { subject: 'le créneau de l’agenda externe', state: 'occupé dans un agenda externe' },
  offer: {
    subject: 'le créneau proposé à la liste d’attente',
    state: 'proposé à la liste d’attente',
  },
};

/** A block, or an outside calendar's event, may last for days. */
function during(range: Range, salon: Salon): string {
  const first = wallTimeIn(range.start, salon.timeZone);
  const last = wallTimeIn(range.end - 1, salon.timeZone);
  if (first.date !== last.date) {
    return `du ${formatDay(first.date, 'long')} au ${formatDay(last.date, 'long')}`;
  }
  return first.time === '00:00' && last.time === '23:59'
    ? 'toute la journée'
    : fromTo(range, salon);
}

async function describe(
  { manager, salon }: LockedAgenda,
  claim: Claim,
  holder: string,
  held: [HeldRange, ...HeldRange[]],
): Promise<Obstacle> {
  const [first] = held;
  const hold = first.kind && HOLD_WORDS[first.kind];
  const id = hold ? null : holder;
  const booking = first.bookingId ? await manager.findOneBy(Booking, { id: holder }) : null;
  const other = booking ? { start: +booking.startsAt, end: +booking.endsAt } : first;
  const when = during(other, salon);
  const { firstName, lastName } = booking?.bookedFor ?? booking ?? {};
  const name = booking
    ? [firstName, lastName].filter(Boolean).join(' ')
    : ((await manager.findOneBy(Block, { id: holder }))?.label ?? null);
  const subject = booking
    ? `le rendez-vous ${when} (${name})`
    : `${hold?.subject ?? 'le créneau bloqué'} ${when}`;
  const side = other.start < claim.start ? 'après' : 'avant';

  if (!held.some((range) => claim.needs.some((need) => overlap(need, range)))) {
    const minutes = Math.max(...[first, ...claim.needs].map((range) => range.travelMinutes));
    const message = `Il faut ${formatDuration(minutes)} de trajet ${side} ${subject}.`;
    return { kind: 'travel', id, message };
  }
  const kind = booking ? 'booking' : 'block';
  if (!overlap(other, claim)) {
    return { kind, id, message: `Il manque le temps de remise en état ${side} ${subject}.` };
  }
  const message = booking
    ? `${name} a déjà rendez-vous ${when}.`
    : `Le créneau est ${hold?.state ?? 'bloqué'} ${when}${name ? ` (${name})` : ''}.`;
  return { kind, id, message };
}

/** The bookings, blocks and holds that a claim runs into, each named once, earliest first. */
export async function othersInTheWay(agenda: LockedAgenda, claim: Claim): Promise<Obstacle[]> {
  const { id, staffId, start, needs } = claim;
  const near = await findBusy(agenda.manager, {
    staffIds: [staffId],
    within: { start, end: Math.max(...needs.map(({ end }) => end)) },
    now: agenda.now,
  });
  const byHolder = new Map<string, [HeldRange, ...HeldRange[]]>();
  for (const range of near.toSorted((a, b) => a.start - b.start)) {
    const holder = range.bookingId ?? range.id;
    if (holder === id || !needs.some((need) => clash(need, range))) continue;
    byHolder.set(holder, [range, ...(byHolder.get(holder) ?? [])]);
  }
  const obstacles: Obstacle[] = [];
  for (const [holder, held] of byHolder)
    obstacles.push(await describe(agenda, claim, holder, held));
  // Two outside calendars may hold the same event.
  return obstacles.filter(
    ({ id: known, message }, index) =>
      known !== null || obstacles.findIndex((other) => other.message === message) === index,
  );
}
